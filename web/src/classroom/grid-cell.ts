import { type Child, el } from "../ui/dom";
import { icon } from "../ui/icons";
import { plural } from "../ui/plural";

export type Status = "Not started" | "Working" | "Stuck" | "Passed" | "Sent back";

/** One learner in one lesson. An absent number is 0. */
export interface Cell {
  learner: string;
  lesson: string;
  status: Status;
  stars?: number;
  runs?: number;
  hints?: number;
  handRaisedAt?: number;
  /** The lesson's, sent with a raised hand. */
  title?: string;
}

export type Look = Omit<Cell, "learner" | "lesson">;

/** Each status has a sign of its own, so that none depends on colour. */
const SIGNS: Record<Status, string> = { "Not started": "", Working: "…", Stuck: "!", Passed: "", "Sent back": "↩" };

export function paint(square: HTMLElement, { status, stars = 0, hints = 0, handRaisedAt }: Look): HTMLElement {
  square.dataset.status = status;
  square.classList.toggle("hand-up", handRaisedAt !== undefined);
  const parts: Child[] = [handRaisedAt ? icon("hand") : status === "Passed" ? "★".repeat(stars) : SIGNS[status]];
  if (hints > 0) parts.push(el("span", { class: "hint-count" }, String(hints)));
  square.replaceChildren(el("span", { "aria-hidden": "true" }, ...parts));
  return square;
}

export function describe({ status, stars = 0, runs = 0, hints = 0, handRaisedAt }: Look): string {
  return [
    status,
    stars > 0 && plural(stars, "star"),
    runs > 0 && plural(runs, "run"),
    hints > 0 && plural(hints, "hint"),
    handRaisedAt && "hand up",
  ]
    .filter(Boolean)
    .join(", ");
}

export function key(): HTMLElement[] {
  const samples: [string, Look][] = [
    ["Not started", { status: "Not started" }],
    ["Working", { status: "Working" }],
    ["Stuck", { status: "Stuck" }],
    ["Passed, with stars", { status: "Passed", stars: 2 }],
    ["Sent back", { status: "Sent back" }],
    ["Hints used", { status: "Working", hints: 2 }],
    ["Hand up", { status: "Working", handRaisedAt: 1 }],
  ];
  return samples.map(([label, look]) =>
    el("span", { class: "cluster" }, paint(el("span", { class: "square" }), look), label),
  );
}
