import type { EndMessage } from "../api/messages";
import { streamRun } from "../api/runs";
import type { RunOptions } from "../player/player-options";
import { button } from "../ui/button";
import { openDialog } from "../ui/dialog";
import { el, fill, find } from "../ui/dom";
import type { DraftStore } from "../workbench/draft-store";
import { Workbench } from "../workbench/workbench";
import { Examples } from "./examples";
import type { LessonView, MomentView } from "./lesson-view";
import { hasSameLines, LineSorter } from "./line-sorter";
import { Moments } from "./moments";
import { nextStep } from "./next-step";
import type { TaskPanel } from "./task-panel";

/** A lesson whose answer is code: the workbench, tied to the task, the examples and the moments. */
export class CodeLesson {
  readonly workbench: Workbench;
  private readonly sorter: LineSorter | undefined;
  private readonly examples: Examples;
  private readonly moments: Moments;
  private watchingDemo = false;

  constructor(
    host: HTMLElement,
    private readonly lesson: LessonView,
    private readonly task: TaskPanel,
    drafts: DraftStore,
  ) {
    const { hints = false, livePath = false, sharing = false } = lesson.policy;
    this.sorter = lesson.kind === "order" ? new LineSorter((code) => this.workbench.setCode(code)) : undefined;
    this.workbench = new Workbench(host, {
      starter: this.starter,
      subject: { lesson: lesson.id },
      drafts,
      commands: lesson.commands,
      policy: { hints, livePath, sharing, drive: lesson.drivable ?? false },
      targets: !lesson.hidesTargets,
      fileName: lesson.id,
      ...(this.sorter && { editorSubstitute: this.sorter.element }),
    });
    find(".workbench-code", host).prepend(task.element);
    this.examples = new Examples(find(".lesson-text"), (demo) => this.watch({ demo }, "", {}));
    this.moments = new Moments(lesson.moments ?? [], {
      seek: (moment) => this.seek(moment),
      watch: ({ id, tick = 0, ghost }, code) =>
        this.watch(code ? { preview: true } : { demo: id }, code ?? "", { at: tick, ...(ghost && { ghost }) }),
    });
    if (this.sorter) this.sortWith(this.sorter);
    this.followRuns();
  }

  private get starter(): string {
    return this.lesson.starter ?? "";
  }

  private sortWith(sorter: LineSorter): void {
    // A draft from before the lesson was edited may have other lines, which no sorting could mend.
    if (!hasSameLines(this.workbench.code, this.starter)) this.workbench.setCode(this.starter);
    sorter.show(this.workbench.code);
    this.workbench.on("change", (code) => sorter.show(code));
  }

  private followRuns(): void {
    const { workbench, task } = this;
    workbench.on("run", () => {
      this.leaveDemo();
      task.reset();
    });
    workbench.on("change", () => this.leaveDemo());
    workbench.on("result", ({ code, end }) => this.judged(code, end));
    workbench.on("concluded", (end) => task.conclude(end));
    workbench.player.on("tick", ({ tick, line, preview }) => {
      this.examples.light(line);
      if (this.watchingDemo) return;
      this.sorter?.light(line);
      if (!preview) task.showAt(tick);
    });
  }

  private judged(code: string, end: EndMessage): void {
    this.task.record(end, { code });
    this.task.showAt(this.workbench.player.tick);
    this.moments.record(end);
    // The server sends a teacher the solution even while they preview a class that does not get it.
    const solution = this.lesson.policy.solution && end.solution;
    if (!end.passed) return;
    fill(
      this.workbench.verdictActions,
      nextStep(this.lesson),
      solution && button("Solution", () => this.showSolution(solution), { kind: "small" }),
      button("Practise again", () => this.practise(), { kind: "small" }),
    );
  }

  private showSolution(solution: string): void {
    const use = () => {
      dialog.close();
      this.workbench.replaceCode(solution, "Our solution is now in the editor.");
    };
    const dialog = openDialog(
      "Our solution",
      el("p", {}, "This is one way to earn three stars. Yours may be just as good."),
      el("pre", { class: "solution" }, el("code", {}, solution)),
      button("Use this code", use),
    );
  }

  private practise(): void {
    this.task.reset();
    this.workbench.replaceCode(this.starter, "Back at the start. Your stars are safe.");
    (this.sorter ? find("button", this.sorter.element) : this.workbench.editor).focus();
  }

  private seek({ tick = 0, ghost }: MomentView): void {
    this.workbench.player.seek(tick, { ghost });
    find(".workbench-stage").scrollIntoView({ block: "nearest" });
  }

  private watch(request: Record<string, unknown>, code: string, options: RunOptions): void {
    this.examples.stop();
    this.moments.forgetRun();
    this.sorter?.light(undefined);
    this.watchingDemo = true;
    const subject = { ...request, lesson: this.lesson.id };
    this.workbench.watch((signal) => streamRun(code, subject, signal), options);
  }

  private leaveDemo(): void {
    this.watchingDemo = false;
    this.examples.stop();
  }
}
