import { el } from "../../ui/dom";

/** A tick is over too soon to read about it. */
const LINGER_MILLISECONDS = 1400;

/** Says over the maze what happens in this frame. Screen readers hear it from the narrator instead. */
export class Callout {
  readonly element = el("p", { class: "player-callout", "aria-hidden": "true", hidden: true });
  private shownAt = 0;

  show(words: string, playing: boolean): void {
    if (!words && playing && performance.now() - this.shownAt < LINGER_MILLISECONDS) return;
    this.shownAt = words && playing ? performance.now() : 0;
    this.element.textContent = words;
    this.element.hidden = !words;
  }
}
