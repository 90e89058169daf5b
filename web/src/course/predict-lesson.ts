import { ApiError, describeFailure, getJson } from "../api/client";
import type { EndMessage } from "../api/messages";
import { playStream, streamRun } from "../api/runs";
import { Player } from "../player/player";
import type { RunOptions } from "../player/player-options";
import { button } from "../ui/button";
import { type Child, el, fill, find } from "../ui/dom";
import { icon } from "../ui/icons";
import { stars } from "../ui/stars";
import { withCode } from "../ui/with-code";
import { Examples } from "./examples";
import type { LessonView } from "./lesson-view";
import { Moments } from "./moments";
import { nextStep } from "./next-step";
import { type Answer, type Question, questionCard } from "./question-card";
import type { TaskPanel } from "./task-panel";

const ROUNDS = 1_000_000_000;
/** The server's status for a round that this learner has already failed. */
const ROUND_USED_UP = 410;

/** A round of questions that the server marks. One wrong answer brings a new round. */
export class PredictLesson {
  private readonly card = el("div");
  private readonly outcome = el("div", { class: "question-outcome", role: "status", "aria-label": "Result" });
  private readonly stage = el("div", { class: "workbench-stage" });
  private readonly player: Player;
  private readonly examples: Examples;
  private round = 0;
  private questions: Question[] = [];
  private answers: Answer[] = [];
  /** The question that is waiting for its answer. */
  private open: Question | undefined;
  private showsQuestion = false;

  constructor(
    host: HTMLElement,
    private readonly lesson: LessonView,
    private readonly task: TaskPanel,
  ) {
    this.player = new Player(this.stage, { readOnly: true, targets: !lesson.hidesTargets });
    const body = el("div", { class: "question-body" }, this.card, this.outcome);
    host.append(el("section", { class: "workbench-code", "aria-label": "Questions" }, task.element, body), this.stage);
    this.examples = new Examples(find(".lesson-text"), (demo) => this.watch(demo, {}));
    new Moments(lesson.moments ?? [], {
      seek: () => {},
      watch: ({ id, tick = 0, ghost }) => this.watch(id, { at: tick, ...(ghost && { ghost }) }),
    });
    this.player.on("tick", ({ line }) => this.examples.light(line));
    this.player.on("direction", (direction) => this.answer(direction));
    this.player.on("tile", (tile) => this.open?.pick === "tile" && this.showsQuestion && this.answer(tile));
    this.newRound(false);
  }

  private async newRound(focus: boolean): Promise<void> {
    this.round = Math.floor(Math.random() * ROUNDS);
    this.answers = [];
    this.task.reset();
    try {
      this.questions = await getJson(`/api/lessons/${this.lesson.id}/rounds/${this.round}`);
      this.ask(focus);
    } catch (failure) {
      this.tell(
        "warn",
        describeFailure(failure),
        button("Try again", () => this.newRound(true)),
      );
    }
  }

  private ask(focus: boolean): void {
    const question = this.questions[this.answers.length];
    if (!question) return;
    const title = `Question ${this.answers.length + 1} of ${this.questions.length}`;
    fill(
      this.card,
      questionCard(question, title, (given) => this.answer(given)),
    );
    this.open = question;
    this.showQuestion();
    if (focus) find("h2", this.card).focus();
  }

  private showQuestion(): void {
    if (!this.open) return;
    const { board, frame, pick, ghost } = this.open;
    this.examples.stop();
    this.player.showStill({ board, frame, ...(pick !== "number" && { pick }), ...(ghost && { ghost }) });
    this.showsQuestion = true;
    fill(this.outcome);
  }

  private async answer(given: Answer): Promise<void> {
    const question = this.open;
    if (!question) return;
    this.open = undefined;
    const answers = [...this.answers, given];
    const opening = question.ghost ? { at: 0, ghost: question.ghost } : {};
    const code = `answer(${JSON.stringify(answers)})`;
    const end = await this.play(code, { question: this.round }, opening);
    if (!end) {
      this.open = question;
      return;
    }
    this.answers = answers;
    find(".answers", this.card).hidden = true;
    this.task.record(end, { code, question: this.round });
    this.task.showAt(Number.POSITIVE_INFINITY);
    this.task.conclude(end);
    this.marked(end);
    find("a, button", this.outcome).focus();
  }

  private marked(end: EndMessage): void {
    const words = [end.summary, end.feedback].map((sentence) => sentence && el("p", {}, ...withCode(sentence)));
    const heading = (symbol: "check" | "close", text: string, ...more: Child[]) =>
      el("p", { class: "verdict-headline" }, icon(symbol), el("strong", {}, text), ...more);
    if (end.passed) {
      const again = button("Practise again", () => this.newRound(true), { kind: "small" });
      const actions = el("div", { class: "cluster" }, nextStep(this.lesson), again);
      this.tell("good", heading("check", "You did it!", stars(end.stars ?? 0)), ...words, actions);
    } else if (end.unfinished) {
      const next = button("Next question", () => this.ask(true), { kind: "primary" });
      this.tell("good", heading("check", "Right!"), ...words, next);
    } else {
      const fresh = button("Try a new question", () => this.newRound(true), { kind: "primary" });
      this.tell("warn", heading("close", "Not this time"), ...words, fresh);
    }
  }

  private async watch(demo: string, options: RunOptions): Promise<void> {
    this.examples.stop();
    if (!(await this.play("", { demo }, options))) return;
    this.stage.scrollIntoView({ block: "nearest" });
    if (!this.open) return;
    const back = button("Back to the question", () => this.ask(true), { kind: "primary" });
    find(".answers", this.card).hidden = true;
    this.tell("info", el("p", {}, "The maze is showing an example."), back);
  }

  private async play(code: string, request: object, options: RunOptions): Promise<EndMessage | undefined> {
    try {
      return await playStream(streamRun(code, { ...request, lesson: this.lesson.id }), (message) => {
        this.showsQuestion = false;
        this.player.receive(message, options);
      });
    } catch (failure) {
      const usedUp = failure instanceof ApiError && failure.status === ROUND_USED_UP;
      const again = () => (this.open && !usedUp ? this.ask(true) : this.newRound(true));
      this.tell("warn", el("p", {}, describeFailure(failure)), button("Carry on", again));
      return undefined;
    }
  }

  private tell(tone: "good" | "warn" | "info", ...content: Child[]): void {
    fill(this.outcome, el("div", { class: `verdict notice ${tone}` }, ...content));
  }
}
