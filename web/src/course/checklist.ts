import type { ChecklistItem } from "../api/messages";
import { el, fill } from "../ui/dom";
import { type IconName, icon } from "../ui/icons";

type State = "waiting" | "met" | "missed";

const SPOKEN: Record<State, string> = { waiting: "To do: ", met: "Done: ", missed: "Not done: " };
const SYMBOL: Record<State, IconName | undefined> = { waiting: undefined, met: "check", missed: "close" };

/** A list of goals that ticks itself off as the replay reaches each one. */
export class Checklist {
  readonly element: HTMLElement;
  private items: readonly ChecklistItem[] = [];
  private lastTick = 0;
  private drawn = "";

  /** A list of `bonus` goals is drawn with stars. */
  constructor(
    private readonly goals: readonly string[],
    private readonly bonus = false,
  ) {
    const label = bonus ? "Goals for more stars" : "Goals";
    this.element = el("ul", { class: `checklist${bonus ? " bonus" : ""}`, "aria-label": label });
    this.reset();
  }

  reset(): void {
    this.judge(undefined, 0);
    this.showAt(0);
  }

  judge(items: readonly ChecklistItem[] | undefined, lastTick: number): void {
    this.items = items?.length ? items : this.goals.map((text) => ({ text }));
    this.lastTick = lastTick;
  }

  showAt(tick: number): void {
    const states = this.items.map((item) => this.stateOf(item, tick));
    const picture = JSON.stringify([states, this.items]);
    if (picture === this.drawn) return;
    this.drawn = picture;
    this.element.hidden = this.items.length === 0;
    fill(this.element, ...this.items.map((item, index) => this.row(item, states[index] ?? "waiting")));
  }

  private stateOf({ met, metAt = 0, detail }: ChecklistItem, tick: number): State {
    if (met) return tick >= metAt ? "met" : "waiting";
    return detail && tick >= this.lastTick ? "missed" : "waiting";
  }

  private row({ text, detail }: ChecklistItem, state: State): HTMLElement {
    const symbol = this.bonus ? "star" : SYMBOL[state];
    return el(
      "li",
      { class: state },
      el("span", { class: "check-box" }, symbol && icon(symbol)),
      el(
        "span",
        {},
        el("span", { class: "visually-hidden" }, SPOKEN[state]),
        text,
        state === "missed" && detail && el("span", { class: "visually-hidden" }, `. ${detail}`),
      ),
    );
  }
}
