import type { CodeEditor } from "../editor/code-editor";
import { button } from "../ui/button";
import { el } from "../ui/dom";
import { readStored, writeStored } from "../ui/storage";
import { codeMenu } from "./code-menu";
import { keepDraft } from "./draft-keeper";
import { DrivePad } from "./drive-pad";
import { RUN_KEYS } from "./keyboard-help";
import { Notices } from "./notices";
import { VerdictPanel } from "./verdict-panel";
import type { Policy, WorkbenchOptions } from "./workbench-options";

export interface PaneActions {
  run(): void;
  share(): Promise<void>;
  /** The live path or driving was switched on or off. */
  pathSwitched(): void;
  revealMaze(): void;
}

/** The column that holds the code: its tools above, and Run and what came of it below. */
export class CodePane {
  readonly element = el("section", { class: "workbench-code", "aria-label": "Code and result" });
  readonly notices: Notices;
  readonly verdict: VerdictPanel;
  readonly drive: DrivePad;
  private readonly runButton: HTMLButtonElement;
  private readonly shareButton: HTMLButtonElement;
  private readonly pathButton: HTMLButtonElement;
  private undoReplacing: (() => void) | undefined;
  private pathWanted = readStored<boolean>("live-path") ?? true;

  constructor(
    private readonly editor: CodeEditor,
    output: HTMLElement,
    private readonly options: WorkbenchOptions,
    private readonly actions: PaneActions,
  ) {
    const { drafts, readOnly, editorSubstitute } = options;
    // Not the editor, whose focus would raise a tablet's keyboard.
    const refocus = () => (readOnly ? editor : this.runButton).focus();
    this.notices = new Notices(refocus);
    this.verdict = new VerdictPanel(editor, refocus);
    this.drive = new DrivePad(editor, () => this.driveSwitched());
    this.runButton = button("Run code", () => actions.run(), { icon: "play", kind: "primary run" });
    this.runButton.title = RUN_KEYS;
    this.runButton.setAttribute("aria-keyshortcuts", "Control+Enter Meta+Enter");
    this.shareButton = button("Share", () => this.share(), { icon: "share", kind: "share" });
    this.pathButton = button("Live path", () => this.switchPath(), { icon: "route", kind: "small quiet" });
    this.pathButton.setAttribute("aria-pressed", String(this.pathWanted));

    const header = el(
      "div",
      { class: "code-header" },
      el(
        "div",
        { class: "code-title" },
        el("h2", {}, readOnly || options.recording ? "The code" : "Your code"),
        drafts && keepDraft(drafts, editor, this.notices),
      ),
      this.pathButton,
      this.drive.toggle,
      !editorSubstitute && codeMenu(editor, this.notices, (code, text) => this.replaceCode(code, text), options),
    );
    const body = editorSubstitute ? el("div", { class: "substitute" }, editorSubstitute) : editor.element;
    body.classList.add("code-body");
    const runBar = el("div", { class: "run-bar", hidden: readOnly }, this.runButton, this.shareButton);
    this.element.append(header, body, this.drive.element, runBar, this.notices.element, this.verdict.element, output);

    editor.on("change", () => {
      this.undoReplacing = undefined;
      this.notices.clear("edit");
      this.verdict.markOutdated();
    });
    document.addEventListener("keydown", (event) => {
      const pressed = event.key === "Enter" && (event.ctrlKey || event.metaKey);
      if (!pressed || event.defaultPrevented || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (!event.repeat) actions.run();
    });
  }

  get showsPath(): boolean {
    return this.drive.active || (this.pathWanted && !this.pathButton.hidden);
  }

  setPolicy({ livePath = true, drive = true, sharing = true }: Policy): void {
    const { readOnly = false, editorSubstitute } = this.options;
    const drivable = livePath && drive && !readOnly && !editorSubstitute;
    this.pathButton.hidden = !livePath || readOnly;
    this.drive.toggle.hidden = !drivable;
    if (!drivable) this.drive.setActive(false);
    this.shareButton.hidden = !sharing;
  }

  setRunning(running: boolean): void {
    this.runButton.setAttribute("aria-busy", String(running));
  }

  replaceCode(code: string, announcement: string, undone?: () => void): void {
    // After several replacements in a row, the way back still leads to the learner's own code.
    const before = this.editor.code;
    const undo =
      this.undoReplacing ??
      (() => {
        this.editor.setCode(before);
        undone?.();
      });
    this.editor.setCode(code);
    this.undoReplacing = undo;
    this.verdict.clear();
    this.notices.show("edit", { tone: "info", text: announcement, actions: { Undo: undo } });
  }

  private driveSwitched(): void {
    this.actions.pathSwitched();
    if (!this.drive.active) return;
    this.verdict.clear();
    this.actions.revealMaze();
    this.drive.element.scrollIntoView({ block: "nearest" });
  }

  private switchPath(): void {
    this.pathWanted = !this.pathWanted;
    this.pathButton.setAttribute("aria-pressed", String(this.pathWanted));
    writeStored("live-path", this.pathWanted);
    this.actions.pathSwitched();
  }

  private async share(): Promise<void> {
    if (this.shareButton.ariaBusy === "true") return;
    this.shareButton.ariaBusy = "true";
    await this.actions.share();
    this.shareButton.ariaBusy = "false";
  }
}
