import type { EndMessage } from "../api/messages";
import { el, fill, find } from "../ui/dom";
import { stars } from "../ui/stars";
import { Checklist } from "./checklist";
import { Hints } from "./hints";
import type { LessonView } from "./lesson-view";
import type { Progress, Submission } from "./progress";

/** What to do, how far the last run got, the best result so far, and the hints. */
export class TaskPanel {
  readonly element = find(".lesson-task");
  readonly hints: Hints;
  private readonly goals: Checklist;
  private readonly starGoals: Checklist;
  private readonly best = el("span", { class: "best-result" });

  constructor(
    private readonly lesson: LessonView,
    private readonly progress: Progress,
  ) {
    this.goals = new Checklist(lesson.goal ?? []);
    this.starGoals = new Checklist(lesson.starGoals ?? [], true);
    this.hints = new Hints(lesson.id, lesson.policy.hints ? (lesson.hintCount ?? 0) : 0);
    find(".task-header", this.element).append(this.best, this.hints.button);
    this.element.append(this.goals.element, this.starGoals.element, this.hints.element);
    this.element.hidden = false;
    this.showBest();
  }

  /** Takes a verdict, which `showAt` then reveals tick by tick. */
  record(end: EndMessage, submission: Submission): void {
    this.goals.judge(end.checklist, end.ticks ?? 0);
    this.starGoals.judge(end.passed ? end.starChecklist : undefined, end.ticks ?? 0);
    this.progress.recordRun(this.lesson.id, end.stars ?? 0, submission);
  }

  /** Shows what a recorded verdict has earned. */
  conclude(end: EndMessage): void {
    this.showBest();
    if (end.passed) this.hints.close();
  }

  showAt(tick: number): void {
    this.goals.showAt(tick);
    this.starGoals.showAt(tick);
  }

  reset(): void {
    this.goals.reset();
    this.starGoals.reset();
  }

  private showBest(): void {
    const earned = this.progress.stars(this.lesson.id);
    fill(this.best, earned > 0 && el("span", { class: "visually-hidden" }, "Your best: "), earned > 0 && stars(earned));
  }
}
