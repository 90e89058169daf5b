import { isolateHistory, undo } from "@codemirror/commands";
import { Compartment, type TransactionSpec } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Command } from "../api/commands";
import type { Problem } from "../api/messages";
import { el } from "../ui/dom";
import { Emitter } from "../ui/emitter";
import { blanks, firstBlank } from "./blanks";
import { commandHelp } from "./command-help";
import { editing, reading } from "./essentials";
import { appendMove, type Move } from "./move-writer";
import { lineStart } from "./positions";
import { fixFor, placeOf, problemMarks, setProblems } from "./problem-marks";
import { runningLine, setRunningLine } from "./running-line";
import "./editor.css";

export interface EditorEvents {
  change: string;
  /** The cursor moved to this line. */
  cursor: number;
  /** This line was clicked, or chosen with Alt+Enter. */
  line: number;
}

/** The learner's code, in the product's own terms: nothing outside this folder knows CodeMirror. */
export class CodeEditor extends Emitter<EditorEvents> {
  readonly element = el("div", { class: "editor" });
  private readonly view: EditorView;
  private readonly help = new Compartment();

  constructor(code: string, readOnly: boolean) {
    super();
    this.view = new EditorView({
      parent: this.element,
      doc: code,
      extensions: [
        reading((line) => this.emit("line", line)),
        blanks,
        editing(readOnly),
        runningLine,
        problemMarks,
        this.help.of([]),
        EditorView.updateListener.of((update) => this.report(update)),
      ],
    });
    const blank = firstBlank(this.view.state);
    if (blank) this.view.dispatch({ selection: blank, scrollIntoView: true });
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  /** Replaces everything, as one step that can be undone. */
  setCode(code: string): void {
    if (code === this.code) return;
    this.edit({ changes: { from: 0, to: this.view.state.doc.length, insert: code } });
  }

  writeMove(move: Move): void {
    this.edit(appendMove(this.view.state, move));
  }

  undo(): void {
    undo(this.view);
  }

  offerCommands(commands: readonly Command[]): void {
    this.view.dispatch({ effects: this.help.reconfigure(commandHelp(commands)) });
  }

  lightLine(line: number | undefined, follow: boolean): void {
    const start = line === undefined ? undefined : lineStart(this.view.state.doc, line);
    if (setRunningLine(this.view, start) && line !== undefined && follow) this.scrollToLine(line);
  }

  /** Only the editor scrolls: on a phone the page must stay on the maze. */
  scrollToLine(line: number): void {
    const { top, bottom } = this.view.lineBlockAt(lineStart(this.view.state.doc, line));
    const scroller = this.view.scrollDOM;
    if (top < scroller.scrollTop || bottom > scroller.scrollTop + scroller.clientHeight) {
      scroller.scrollTop = top - scroller.clientHeight / 2;
    }
  }

  goToLine(line: number): void {
    const anchor = lineStart(this.view.state.doc, line);
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
  }

  showProblems(error: Problem | undefined, warnings: readonly Problem[]): void {
    setProblems(this.view, error, warnings);
  }

  /** Selects the place that a shown problem is about. */
  goToProblem(problem: Problem): void {
    const place = placeOf(this.view.state, problem);
    if (place) this.view.dispatch({ selection: place, scrollIntoView: true });
    else if (problem.line) this.goToLine(problem.line);
    this.focus();
  }

  /** False once the learner has changed the place that the fix was made for. */
  canFix(problem: Problem): boolean {
    return !this.view.state.readOnly && fixFor(this.view.state, problem) !== undefined;
  }

  fix(problem: Problem): void {
    const fix = fixFor(this.view.state, problem);
    if (fix) this.edit(fix);
    this.focus();
  }

  setTextSize(pixels: number): void {
    this.element.style.fontSize = `${pixels}px`;
    this.view.requestMeasure();
  }

  focus(): void {
    this.view.focus();
  }

  private edit(change: TransactionSpec): void {
    this.view.dispatch(change, { annotations: isolateHistory.of("full") });
  }

  private report({ docChanged, selectionSet, state }: ViewUpdate): void {
    if (docChanged) this.emit("change", this.code);
    if (docChanged || selectionSet) {
      this.emit("cursor", state.doc.lineAt(state.selection.main.head).number);
    }
  }
}
