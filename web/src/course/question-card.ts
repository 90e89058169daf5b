import type { Board, Direction, Frame, GhostName, Point } from "../api/messages";
import { button } from "../ui/button";
import { el } from "../ui/dom";

export interface Question {
  ask: "turn" | "aim" | "target" | "gap" | "tile" | "end";
  prompt: string;
  pick: "direction" | "tile" | "number";
  ghost?: GhostName;
  /** The program that the question is about. */
  code?: string;
  board: Board;
  frame: Frame;
}

export type Answer = Direction | Point | number;

const DIRECTIONS: readonly Direction[] = ["up", "left", "down", "right"];

const HOW: Record<Question["pick"], string> = {
  direction: "Pick a direction.",
  tile: "Click the tile on the maze, or type it.",
  number: "Work it out and type it.",
};

/** A question in words, with a way to answer it that needs no pointer. */
export function questionCard(question: Question, title: string, answer: (given: Answer) => void): HTMLElement {
  return el(
    "div",
    { class: "question" },
    el("h2", { tabindex: -1 }, title),
    el("p", {}, question.prompt),
    question.code && el("pre", {}, el("code", {}, question.code)),
    // Typing a tile's coordinates would only copy them from the question.
    question.ask === "tile"
      ? el(
          "p",
          { class: "answers small muted" },
          "Click it on the maze. Or Tab to the maze, and use the arrow keys and Enter.",
        )
      : el("fieldset", { class: "answers" }, el("legend", {}, HOW[question.pick]), controls(question, answer)),
  );
}

function controls({ pick }: Question, answer: (given: Answer) => void): HTMLElement {
  if (pick === "direction") {
    const buttons = DIRECTIONS.map((way) => button(way, () => answer(way), { icon: way }));
    return el("div", { class: "direction-buttons" }, ...buttons);
  }
  const fields = (pick === "tile" ? ["x", "y"] : ["Answer"]).map((name) => {
    const input = el("input", { type: "number", required: true, step: 1, autocomplete: "off" });
    return { input, label: el("label", {}, name, input) };
  });
  const submit = (event: Event) => {
    event.preventDefault();
    const [first = 0, second = 0] = fields.map(({ input }) => input.valueAsNumber);
    answer(pick === "tile" ? [first, second] : first);
  };
  const check = el("button", { class: "button primary" }, "Check");
  return el("form", { class: "cluster", on: { submit } }, ...fields.map(({ label }) => label), check);
}
