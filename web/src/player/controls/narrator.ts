import { el } from "../../ui/dom";

/** Speaks to screen readers. */
export class Narrator {
  readonly element = el("p", {
    class: "player-narration visually-hidden",
    "aria-live": "polite",
    "aria-atomic": "true",
  });

  /** A fresh node, so that the same words are spoken again when asked for again. */
  say(words: string): void {
    this.element.replaceChildren(el("span", {}, words));
  }

  add(words: string): void {
    this.element.append(el("span", {}, ` ${words}`));
  }
}
