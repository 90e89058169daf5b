import type { EndMessage, Problem } from "../api/messages";
import type { CodeEditor } from "../editor/code-editor";
import { button } from "../ui/button";
import { type Child, el, fill, find } from "../ui/dom";
import { icon } from "../ui/icons";
import { stars } from "../ui/stars";
import { withCode } from "../ui/with-code";
import { headline, type Source, tally } from "./verdict-words";

/** How the last run went, in plain words, with each problem's place and fix. */
export class VerdictPanel {
  readonly element = el("div", { class: "verdict-area", role: "status", "aria-label": "Result" });
  /** For a page's own next step, such as "Next lesson". Emptied with each verdict. */
  readonly actions = el("div", { class: "cluster" });
  private readonly fixes = new Map<Problem, HTMLElement>();
  private uncover: (() => void) | undefined;

  /** `refocus` takes the focus when the learner closes the verdict to get room. */
  constructor(
    private readonly editor: CodeEditor,
    private readonly refocus: () => void,
  ) {}

  clear(): void {
    this.reveal();
    this.fixes.clear();
    this.element.tabIndex = -1;
    fill(this.actions);
    fill(this.element);
  }

  show(end: EndMessage, source: Source, routeHelp: Child): void {
    this.clear();
    const { tone, icon: symbol, text } = headline(end, source);
    // The server's summary of a failed run can be the very sentence that is shown with its buttons.
    const repeated = [end.error?.message, end.capture?.message];
    const sentences = [...new Set([end.error ? undefined : end.summary, end.feedback])]
      .filter((sentence) => sentence && !repeated.includes(sentence))
      .map((sentence) => el("p", {}, ...withCode(sentence ?? "")));
    const heading = el(
      "p",
      { class: "verdict-headline" },
      icon(symbol),
      el("strong", {}, text),
      end.passed && end.stars ? stars(end.stars) : !end.error && el("span", { class: "tally" }, tally(end)),
    );
    const verdict = el(
      "div",
      { class: `verdict notice ${tone}`, "data-outcome": end.outcome },
      heading,
      end.error && this.problem(end.error),
      ...sentences,
      routeHelp,
      end.answer !== undefined && el("p", {}, "Your answer: ", el("code", {}, JSON.stringify(end.answer))),
      ...(end.warnings ?? []).map((warning) => this.problem(warning, "Worth a look: ")),
      this.actions,
      button("Hide the result", () => this.dismiss(), { icon: "close", iconOnly: true, kind: "small quiet dismiss" }),
    );
    fill(this.element, verdict);
    this.allowScrolling();
  }

  /**
   * Covers the verdict until `reveal`, so that it does not spoil the game. Screen readers still get it at once,
   * and it shows itself when the focus enters it.
   */
  withhold(skip: () => void, revealed: () => void): void {
    const verdict = find(".verdict", this.element);
    const cover = el(
      "div",
      { class: "verdict-cover notice" },
      el("span", { "aria-hidden": "true" }, "Watch what happens…"),
      button("Skip to the end", skip, { icon: "lineForward", kind: "small" }),
    );
    verdict.classList.add("visually-hidden");
    verdict.addEventListener("focusin", () => this.reveal());
    this.element.prepend(cover);
    this.allowScrolling();
    this.uncover = () => {
      const hadFocus = cover.contains(document.activeElement);
      cover.remove();
      verdict.classList.remove("visually-hidden");
      this.allowScrolling();
      if (hadFocus) this.element.focus({ preventScroll: true });
      revealed();
    };
  }

  /** False if nothing was withheld. */
  reveal(): boolean {
    const { uncover } = this;
    this.uncover = undefined;
    uncover?.();
    return uncover !== undefined;
  }

  /** The verdict stays readable while the learner mends the code, but stops looking current. */
  markOutdated(): void {
    this.reveal();
    this.element.firstElementChild?.classList.add("outdated");
    for (const [problem, fix] of this.fixes) fix.hidden = !this.editor.canFix(problem);
  }

  /** A long verdict scrolls, which a keyboard must be able to do too. */
  private allowScrolling(): void {
    this.element.tabIndex = this.element.scrollHeight > this.element.clientHeight ? 0 : -1;
  }

  private dismiss(): void {
    this.clear();
    this.refocus();
  }

  private problem(problem: Problem, prefix = ""): HTMLElement {
    const { editor } = this;
    const fix =
      problem.fix &&
      editor.canFix(problem) &&
      button(problem.fix.label, () => editor.fix(problem), { icon: "wrench", kind: "small" });
    if (fix) this.fixes.set(problem, fix);
    const place =
      problem.line !== undefined &&
      button(`Go to line ${problem.line}`, () => editor.goToProblem(problem), { kind: "small" });
    return el(
      "div",
      { class: "problem" },
      el("p", {}, prefix && el("strong", {}, prefix), problem.message),
      el("div", { class: "cluster" }, fix, place),
    );
  }
}
