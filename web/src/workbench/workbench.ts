import { ApiError, streamJson } from "../api/client";
import { fetchCommands } from "../api/commands";
import type { EndMessage, RunMessage } from "../api/messages";
import { createShare, fetchHint, fetchPreview, type RunStream, type RunSubject, streamRun } from "../api/runs";
import { CodeEditor } from "../editor/code-editor";
import type { Player } from "../player/player";
import type { RunOptions } from "../player/player-options";
import { Emitter } from "../ui/emitter";
import { CodePane } from "./code-pane";
import { Connection } from "./connection";
import { LivePath } from "./live-path";
import type { Notices } from "./notices";
import { routeHelp } from "./route-help";
import { showShare } from "./share-dialog";
import { Stage } from "./stage";
import { isJudged, type Source } from "./verdict-words";
import type { Policy, Recording, WorkbenchEvents, WorkbenchOptions } from "./workbench-options";
import "./workbench.css";
import "./results.css";

const FORBIDDEN = 403;

/**
 * Editor, Run, verdict, output and player, working together.
 *
 * The host is `<div class="workbench">` in a page with body class "workspace". It may already hold
 * a `<section class="workbench-task">`, which becomes the first of three columns and scrolls by itself.
 */
export class Workbench extends Emitter<WorkbenchEvents> {
  readonly editor: CodeEditor;
  readonly player: Player;
  /** For a page's own messages beside the code, such as a teacher's comment. */
  readonly notices: Notices;
  /** For a page's own buttons in the verdict, such as "Next lesson". Fill it on `result`. */
  readonly verdictActions: HTMLElement;
  private readonly pane: CodePane;
  private readonly stage: Stage;
  private readonly connection: Connection;
  private readonly livePath: LivePath;
  private subject: RunSubject;
  private policy: Policy;

  constructor(
    host: HTMLElement,
    private readonly options: WorkbenchOptions,
  ) {
    super();
    this.subject = options.subject ?? {};
    this.policy = options.policy ?? {};
    this.editor = new CodeEditor(options.drafts?.load() ?? options.starter, options.readOnly ?? false);
    this.stage = new Stage(this.editor, { targets: options.targets ?? true });
    this.player = this.stage.player;
    this.pane = new CodePane(this.editor, this.stage.output.element, options, {
      run: () => this.run(),
      share: () => this.share(),
      pathSwitched: () => this.livePath.now(),
      revealMaze: () => this.stage.reveal(),
    });
    this.notices = this.pane.notices;
    this.verdictActions = this.pane.verdict.actions;
    this.connection = new Connection(this.notices, {
      waiting: (waiting) => this.pane.setRunning(waiting),
      returned: () => this.reconnected(),
    });
    this.livePath = new LivePath({
      fetch: () => fetchPreview(this.pane.showsPath ? this.code : "", this.subject),
      show: (messages, end) => this.showPath(messages, end),
      failed: (failure) => this.pathFailed(failure),
    });
    host.append(this.pane.element, this.stage.element);

    this.editor.on("change", (code) => this.edited(code));
    this.player.on("runWanted", () => this.run());
    this.player.on("ended", () => this.pane.verdict.reveal() && this.scrollToVerdict());
    this.pane.setPolicy(this.policy);
    if (options.recording) this.showRecording(options.recording);
    else this.livePath.now();
    this.loadCommands();
  }

  get code(): string {
    return this.editor.code;
  }

  /** Changes the code as one undoable step. */
  setCode(code: string): void {
    this.editor.setCode(code);
  }

  /** Changes the code, says so, and offers the way back, after which `undone` is called. */
  replaceCode(code: string, announcement: string, undone?: () => void): void {
    this.pane.replaceCode(code, announcement, undone);
  }

  setSubject(subject: RunSubject): void {
    if (JSON.stringify(subject) === JSON.stringify(this.subject)) return;
    this.subject = subject;
    this.connection.abandon();
    this.pane.verdict.clear();
    this.livePath.now();
  }

  setPolicy(policy: Policy): void {
    const showedPath = this.pane.showsPath;
    this.policy = policy;
    this.pane.setPolicy(policy);
    if (showedPath !== this.pane.showsPath) this.livePath.now();
  }

  async run(): Promise<void> {
    if (this.options.readOnly) return;
    const { code, subject } = this;
    this.emit("run", code);
    const end = await this.play((signal) => streamRun(code, subject, signal), code);
    if (!end) return;
    this.showVerdict(end, code, "run");
    this.emit("result", { code, end });
    const concluded = () => this.emit("concluded", end);
    const worthWatching = !end.error && end.ticks && code === this.code && this.player.playing;
    if (worthWatching) this.pane.verdict.withhold(() => this.player.seek(end.ticks ?? 0), concluded);
    else concluded();
    this.scrollToVerdict();
    if (!end.error) this.stage.reveal();
  }

  /** Opens a stored stream that belongs to the code now in the editor. */
  async showRecording({ url, at }: Recording): Promise<void> {
    const { code } = this;
    const end = await this.play((signal) => streamJson(url, { signal }), code, at === undefined ? {} : { at });
    if (end) this.showVerdict(end, code, "recording");
  }

  /** Plays a game that is not the editor's, such as a lesson's example: no line is lit, nothing is judged. */
  async watch(open: (signal: AbortSignal) => RunStream, options: RunOptions): Promise<void> {
    this.pane.verdict.reveal();
    if (await this.play(open, undefined, options)) this.stage.reveal();
  }

  /** Takes the place of whatever was on its way. `code` is the text that the game came from, if it is the editor's. */
  private play(
    open: (signal: AbortSignal) => RunStream,
    code: string | undefined,
    options: RunOptions = {},
  ): Promise<EndMessage | undefined> {
    this.pane.drive.setActive(false);
    this.livePath.cancel();
    return this.connection.latest((signal) => this.stage.play(open(signal), code === this.code, options));
  }

  private showVerdict(end: EndMessage, code: string, source: Source): void {
    const current = code === this.code;
    const { replay } = end;
    const solverMayHelp = end.solvable && this.policy.hints !== false && (end.capture || isJudged(end));
    const askSolver = async (replay: string) => {
      const hint = await fetchHint(replay, this.subject.lesson);
      this.emit("hint", undefined);
      return hint;
    };
    const help = routeHelp(end, {
      seek: (tick, ghost) => this.stage.seek(tick, ghost),
      askSolver: solverMayHelp && replay ? () => askSolver(replay) : undefined,
    });
    if (current) this.editor.showProblems(end.error, end.warnings ?? []);
    this.pane.verdict.show(end, source, help);
    if (!current) this.pane.verdict.markOutdated();
    else if (end.error?.line) this.editor.scrollToLine(end.error.line);
  }

  private scrollToVerdict(): void {
    this.pane.verdict.element.scrollIntoView({ block: "nearest" });
  }

  private edited(code: string): void {
    if (this.pane.drive.active) this.livePath.now();
    else if (this.pane.showsPath) this.livePath.afterPause();
    this.emit("change", code);
  }

  private showPath(messages: RunMessage[], end: EndMessage): void {
    this.connection.fine();
    if (this.pane.showsPath) this.stage.showPath(messages, this.pane.drive.active);
    else this.stage.showWorld(messages);
    this.pane.drive.arrivedAt(end);
  }

  /** A page may not know that the live path is off: a share of a lesson, or a class whose rules just changed. */
  private pathFailed(failure: unknown): void {
    if (failure instanceof ApiError && failure.status === FORBIDDEN && this.pane.showsPath) {
      this.setPolicy({ ...this.policy, livePath: false });
    } else {
      this.connection.failedUnasked(failure);
    }
  }

  private async share(): Promise<void> {
    const { code, subject } = this;
    this.player.pause();
    const tick = this.stage.tickOfCode;
    const share = await this.connection.ask(() => createShare(code, subject));
    if (share) showShare(share, tick);
  }

  private loadCommands(): void {
    const allowed = this.options.commands;
    fetchCommands().then(
      (all) => this.editor.offerCommands(all.filter(({ name }) => allowed?.includes(name) ?? true)),
      (failure) => this.connection.failedUnasked(failure),
    );
  }

  private reconnected(): void {
    this.loadCommands();
    if (this.options.recording && this.stage.empty) this.showRecording(this.options.recording);
    else if (this.stage.empty || this.stage.tickOfCode === 0) this.livePath.now();
  }
}
