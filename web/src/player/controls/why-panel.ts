import type { Candidate, CandidateStatus, Explanation, Ghost } from "../../api/messages";
import { button } from "../../ui/button";
import { type Child, el, fill } from "../../ui/dom";
import { icon } from "../../ui/icons";
import type { Explained } from "../model/explanations";
import { placeOf } from "../model/geometry";
import { coordinates, ghostTitle } from "../words/names";
import { STATE_WORDS } from "../words/narration";

const VERDICTS: Record<CandidateStatus, string> = {
  chosen: "✓ wins",
  farther: "farther",
  tied: "loses tie",
  open: "open",
  wall: "wall",
  back: "no turning back",
  "no-up": "no turning up here",
};

/** "Why this turn?" in words and numbers. All of them come from the engine. */
export class WhyPanel {
  readonly element = el("section", { class: "player-why", tabindex: 0, hidden: true });
  private shown: unknown[] = [];

  constructor(private readonly retry: () => void) {}

  show(ghost: Ghost | undefined, explained: Explained | undefined): void {
    this.element.hidden = !ghost;
    if (!ghost || !explained) return;
    const wanted = [ghost, explained.state];
    if (wanted.every((part, i) => part === this.shown[i])) return;
    this.shown = wanted;
    this.element.setAttribute("aria-label", `Why ${ghostTitle(ghost.name)} turns`);
    this.element.setAttribute("aria-busy", `${explained.state === "loading"}`);
    this.element.setAttribute("data-ghost", ghost.name);
    const heading = el(
      "p",
      { class: "player-why-ghost" },
      el("b", {}, ghostTitle(ghost.name)),
      ` at ${coordinates(placeOf(ghost))}, ${STATE_WORDS[ghost.state]}`,
    );
    fill(this.element, ...this.reasons(heading, ghost, explained));
  }

  private reasons(heading: HTMLElement, ghost: Ghost, explained: Explained): Child[] {
    const only = (...note: Child[]) => [el("div", { class: "player-why-note" }, heading, el("p", {}, ...note))];
    if (ghost.secret) return only("This ghost's rule is a secret. Watch how it moves, and work the rule out.");
    if (explained.state === "loading") return only("Working it out…");
    if (explained.state === "failed")
      return only(`${explained.message} `, button("Try again", this.retry, { kind: "small" }));
    const explanation = explained.explanations.find(({ name }) => name === ghost.name);
    return explanation ? working(heading, explanation) : only("There is nothing to explain in this frame.");
  }
}

function working(heading: HTMLElement, explanation: Explanation): Child[] {
  const { aimFormula, aimWorking = [], targetReason, candidates = [], decision } = explanation;
  return [
    el(
      "div",
      { class: "player-why-aim" },
      heading,
      aimFormula && el("p", {}, "Aim: ", el("b", { class: "player-why-sum" }, aimFormula)),
      ...aimWorking.map((line) => el("p", { class: "player-why-sum" }, ...withWholePairs(line))),
      targetReason && el("p", {}, ...withWholePairs(targetReason)),
    ),
    el(
      "div",
      { class: "player-why-turn" },
      candidates.length > 0 &&
        el(
          "table",
          { "aria-label": "Ways to go, with squared distances to the target" },
          el("tbody", {}, ...candidates.map(row)),
        ),
      decision && el("p", { class: "player-why-decision" }, decision),
    ),
  ];
}

/** Keeps a pair such as (14, 11) from being split across two lines. */
function withWholePairs(words: string): Child[] {
  return words.split(/(\(\S+, \S+?\))/).map((part, i) => (i % 2 ? el("span", { class: "player-pair" }, part) : part));
}

function row({ direction, tile, status, working: sum }: Candidate): HTMLElement {
  return el(
    "tr",
    { "data-status": status },
    el("th", { scope: "row" }, icon(direction), el("span", { class: "visually-hidden" }, direction)),
    el("td", {}, coordinates(tile)),
    sum && el("td", { class: "player-why-sum" }, sum),
    el("td", { colspan: sum ? undefined : 2 }, VERDICTS[status]),
  );
}
