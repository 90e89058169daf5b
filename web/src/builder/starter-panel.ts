import { button } from "../ui/button";
import { type Child, el, fill } from "../ui/dom";
import { plural } from "../ui/plural";
import { blanksIn, starterFrom, type Word, wordsOf } from "./blanks";
import { bind, field } from "./controls";
import { type Design, SOLUTION, STARTER } from "./design";
import type { DesignStore } from "./design-store";

/** The solution, in which a click turns a word into a blank for learners to fill. */
export class StarterPanel {
  readonly element: HTMLElement;
  private readonly code = el("div", { class: "blank-picker", role: "group", "aria-label": "Words to blank" });
  private readonly outcome = el("p", { class: "field-hint", "aria-live": "polite" });
  private words: HTMLElement[] = [];
  private listed: string | undefined;

  constructor(private readonly store: DesignStore) {
    const own = bind(store, el("textarea", { class: "code-text", rows: 6, spellcheck: "false" }), {
      get: ({ files }) => files[STARTER] ?? "",
      set: ({ files }, code) => Object.assign(files, { [STARTER]: code }),
    });
    const everyNumber = (_: number[], words: Word[]) =>
      words.flatMap(({ text }, index) => (/^\d/.test(text) ? [index] : []));
    this.element = el(
      "div",
      { class: "field starter-panel" },
      el("span", { class: "field-label" }, "Click what learners must fill in"),
      this.code,
      this.outcome,
      el(
        "div",
        { class: "cluster" },
        button("Blank every number", () => this.blank(everyNumber), { kind: "small" }),
        button("Start empty", () => this.blank(() => []), { kind: "small" }),
      ),
      el(
        "details",
        { open: blanksOf(store.design) === undefined },
        el("summary", {}, "Write the starter yourself"),
        field("Starter", own, "???? is a blank."),
      ),
    );
    store.watch((design) => this.show(design));
  }

  private blank(choose: (blanks: number[], words: Word[]) => number[]): void {
    this.store.edit((draft) => {
      const solution = draft.files[SOLUTION] ?? "";
      draft.files[STARTER] = starterFrom(solution, choose(blanksOf(draft) ?? [], wordsOf(solution)));
    });
  }

  private show(design: Design): void {
    const solution = design.files[SOLUTION] ?? "";
    if (solution !== this.listed) this.list(solution);
    const blanks = blanksOf(design);
    for (const [index, word] of this.words.entries())
      word.setAttribute("aria-pressed", String(blanks?.includes(index) ?? false));
    const start = blanks?.length ? `this code, with ${plural(blanks.length, "blank")}` : "an empty editor";
    this.outcome.textContent = `Learners start with ${blanks ? start : "the code written below"}.`;
  }

  private list(solution: string): void {
    const parts: (string | HTMLElement)[] = [];
    let end = 0;
    this.listed = solution;
    this.words = wordsOf(solution).map(({ text, at }, index) => {
      const toggle = (blanks: number[]) =>
        blanks.includes(index) ? blanks.filter((other) => other !== index) : [...blanks, index];
      const word = el("button", { type: "button", on: { click: () => this.blank(toggle) } }, text);
      parts.push(solution.slice(end, at), word);
      end = at + text.length;
      return word;
    });
    if (end === 0) fill(this.code, "Solve it first, in step 2.");
    else fill(this.code, ...unbroken([...parts, solution.slice(end).trimEnd()]));
  }
}

/** Lets lines wrap only at spaces, and not between a command and its number. */
function unbroken(parts: (string | HTMLElement)[]): Child[] {
  let run = el("span");
  const runs: Child[] = [run];
  for (const piece of parts.flatMap<string | HTMLElement>((part) =>
    typeof part === "string" ? part.split(/(\s+)/) : part,
  )) {
    if (typeof piece === "string" && /\s/.test(piece)) {
      run = el("span");
      runs.push(piece, run);
    } else run.append(piece);
  }
  return runs;
}

function blanksOf({ files }: Design): number[] | undefined {
  return blanksIn(files[STARTER] ?? "", files[SOLUTION] ?? "");
}
