import { describeFailure, postJson, streamJson } from "../api/client";
import { fetchCommands } from "../api/commands";
import type { RunMessage } from "../api/messages";
import { retryWhileBusy } from "../api/retry";
import { CodeEditor } from "../editor/code-editor";
import { button } from "../ui/button";
import { el } from "../ui/dom";
import { DrivePad } from "../workbench/drive-pad";
import { LivePath } from "../workbench/live-path";
import { Stage } from "../workbench/stage";
import { blanksIn, starterFrom } from "./blanks";
import { SOLUTION, STARTER } from "./design";
import type { DesignStore } from "./design-store";

/** Where the teacher drives, types or asks for the solution, and sees it played. */
export class SolvePanel {
  readonly element: HTMLElement;
  readonly stage: Stage;
  private readonly editor: CodeEditor;
  private readonly drive: DrivePad;
  private readonly livePath: LivePath;
  private readonly trouble = el("p", { class: "notice warn", role: "alert", hidden: true });
  private readonly solveButton = button("Solve", () => this.solve(), { icon: "bulb", kind: "small" });

  constructor(
    private readonly store: DesignStore,
    private readonly api: string,
  ) {
    const editor = new CodeEditor(store.design.files[SOLUTION] ?? "", false);
    this.editor = editor;
    this.stage = new Stage(editor);
    this.drive = new DrivePad(editor, () => this.refresh());
    this.livePath = new LivePath({
      fetch: () => this.fetchPlay(),
      show: (messages, end) => {
        this.say(undefined);
        this.stage.showPath(messages, this.drive.active);
        this.drive.arrivedAt(end);
        editor.showProblems(end.error, end.warnings ?? []);
      },
      failed: (failure) => this.say(describeFailure(failure)),
    });
    this.element = el(
      "div",
      { class: "solve-panel" },
      el(
        "div",
        { class: "cluster" },
        this.solveButton,
        this.drive.toggle,
        button("Run code", () => this.run(), { icon: "play", kind: "small quiet" }),
        button("Clear", () => this.clear(), { kind: "small quiet" }),
      ),
      this.trouble,
      this.drive.element,
      editor.element,
    );
    editor.on("change", (code) => this.edited(code));
    store.on("change", ({ files }) => {
      editor.setCode(files[SOLUTION] ?? "");
      this.refresh();
    });
    this.stage.player.on("runWanted", () => this.run());
    fetchCommands().then(
      (commands) => editor.offerCommands(commands),
      (failure) => this.say(describeFailure(failure)),
    );
  }

  /** Draws the solution's route if the stage is on show: at once, or patiently while the code is being typed. */
  refresh(): void {
    if (!this.stage.element.isConnected) return;
    if (this.editor.element.contains(document.activeElement)) this.livePath.afterPause();
    else this.livePath.now();
  }

  setDriving(driving: boolean): void {
    this.drive.setActive(driving);
  }

  /** A starter that was the solution with blanks stays so. */
  private edited(code: string): void {
    this.store.edit(
      ({ files }) => {
        if (code === (files[SOLUTION] ?? "")) return;
        const blanks = blanksIn(files[STARTER] ?? "", files[SOLUTION] ?? "");
        files[SOLUTION] = code;
        if (blanks) files[STARTER] = starterFrom(code, blanks);
      },
      this.drive.active ? undefined : this.editor,
    );
  }

  private clear(): void {
    this.editor.setCode("");
    this.drive.setActive(true);
    this.drive.element.focus();
  }

  private async solve(): Promise<void> {
    const { solveButton } = this;
    if (solveButton.getAttribute("aria-busy") === "true") return;
    const setBusy = (busy: boolean) => {
      solveButton.setAttribute("aria-busy", String(busy));
      solveButton.lastElementChild?.replaceChildren(busy ? "Solving…" : "Solve");
    };
    setBusy(true);
    try {
      const ask = () => postJson<{ script: string }>(`${this.api}/solution`, this.store.design);
      const { script } = await retryWhileBusy(ask);
      this.drive.setActive(false);
      this.editor.setCode(script);
    } catch (failure) {
      this.say(describeFailure(failure));
    } finally {
      setBusy(false);
    }
  }

  private async run(): Promise<void> {
    this.drive.setActive(false);
    this.livePath.cancel();
    await this.stage.play(this.stream(), true).catch((failure) => this.say(describeFailure(failure)));
    this.stage.reveal();
  }

  private stream(): AsyncGenerator<RunMessage[]> {
    return streamJson(`${this.api}/runs`, { body: this.store.design });
  }

  private async fetchPlay(): Promise<RunMessage[]> {
    const batches: RunMessage[][] = [];
    for await (const batch of this.stream()) batches.push(batch);
    return batches.flat();
  }

  private say(trouble: string | undefined): void {
    this.trouble.hidden = trouble === undefined;
    this.trouble.textContent = trouble ?? "";
  }
}
