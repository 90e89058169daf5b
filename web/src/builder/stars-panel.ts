import { el, fill } from "../ui/dom";
import { stars } from "../ui/stars";
import { numberBox, tickBox } from "./controls";
import type { Goal, Standing } from "./design";
import type { DesignStore } from "./design-store";
import { amountOf, keyOf } from "./goals";

const LIMITS: Record<string, string> = { ticks: "Most ticks", commands: "Most commands" };

/** What earns each star. The limits follow the solution until the teacher changes one. */
export class StarsPanel {
  readonly element: HTMLElement;
  private readonly list = el("ul", { class: "star-goals" });
  private shown: Goal[] = [];

  constructor(private readonly store: DesignStore) {
    const follow = tickBox(store, "Set the stars from my solution", {
      get: ({ starsFollow }) => starsFollow,
      set: (draft, follows) => {
        draft.starsFollow = follows;
        draft.settings.stars = follows ? [] : structuredClone(this.shown);
      },
    });
    this.element = el("fieldset", {}, el("legend", {}, "Stars"), this.list, follow);
  }

  show({ lesson }: Standing): void {
    if (!lesson || this.list.contains(document.activeElement)) return;
    this.shown = lesson.stars ?? [];
    const rows = this.shown.map((goal, index) => this.row(goal, index, lesson.starTexts[index] ?? ""));
    fill(this.list, el("li", { class: "amount-row" }, el("span", {}, stars(3 - rows.length), " Pass")), ...rows);
  }

  private row(goal: Goal, index: number, words: string): HTMLElement {
    const key = keyOf(goal);
    const label = LIMITS[key];
    const earned = stars(4 - this.shown.length + index);
    if (!label) return el("li", { class: "amount-row" }, el("span", {}, earned, ` ${words}`));
    const limit = numberBox(`${label} for a star`);
    limit.value = String(amountOf(goal));
    limit.addEventListener("input", () => {
      if (!limit.checkValidity()) return;
      this.shown = this.shown.map((other, at) => (at === index ? { [key]: limit.valueAsNumber } : other));
      this.store.edit((draft) => {
        draft.starsFollow = false;
        draft.settings.stars = this.shown;
      }, limit);
    });
    return el("li", { class: "amount-row" }, el("span", {}, earned, ` ${label}`), limit);
  }
}
