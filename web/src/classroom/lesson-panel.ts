import { describeFailure, getJson, request } from "../api/client";
import type { LessonPage } from "../course/lesson-page";
import { button } from "../ui/button";
import { el, fill, find } from "../ui/dom";
import { LEARNER_POLL_MS, showPause } from "./pause-screen";
import { patience, poll } from "./poll";

/** What may change while the page is open. */
export interface News {
  paused: boolean;
  handRaised: boolean;
  sentBack: boolean;
  comments: { id: string; author: string; words: string }[];
}

/** A learner's line to their teacher: the raised hand one way, comments and pauses the other. */
export class LessonPanel {
  readonly hand = button("Raise hand", () => this.switchHand(), { icon: "hand", kind: "small" });
  private readonly notes = el("section", { class: "teacher-notes", "aria-label": "From your teacher", tabindex: 0 });
  private readonly trouble = el("p", { class: "field-error", role: "alert" });
  private readonly path: string;
  private readonly openedPaused: boolean;

  constructor(
    { lesson, column, workbench }: LessonPage,
    private news: News,
  ) {
    this.path = `/api/work/${lesson.id}`;
    this.openedPaused = news.paused;
    find(".lesson-task", column).after(el("div", { "aria-live": "polite" }, this.notes), this.trouble);
    this.draw();
    poll(LEARNER_POLL_MS, () => this.refresh());
    workbench?.on("result", () => this.news.sentBack && this.refresh());
  }

  private async refresh(): Promise<void> {
    const before = this.news;
    const news = await getJson<News>(this.path, patience()).catch(() => before);
    // The hand may have been pressed meanwhile.
    if (this.news === before) this.show(news);
  }

  private async switchHand(): Promise<void> {
    try {
      const reply = await request(`${this.path}/hand`, { method: "PUT", body: { raised: !this.news.handRaised } });
      this.trouble.textContent = "";
      this.show(await reply.json());
    } catch (failure) {
      this.trouble.textContent = describeFailure(failure);
    }
  }

  private show(news: News): void {
    if (JSON.stringify(news) === JSON.stringify(this.news)) return;
    // A page opened during a pause could not fetch its maze.
    if (this.openedPaused && !news.paused) location.reload();
    this.news = news;
    this.draw();
  }

  private draw(): void {
    const { paused, handRaised, sentBack, comments } = this.news;
    showPause(paused);
    this.hand.setAttribute("aria-pressed", String(handRaised));
    find("span", this.hand).textContent = handRaised ? "Your hand is up" : "Raise hand";
    this.notes.hidden = comments.length === 0 && !sentBack;
    fill(
      this.notes,
      sentBack && el("p", {}, el("span", { class: "badge warn" }, "Sent back"), " Pass it again to hand it in."),
      ...[...comments].reverse().map(({ author, words }) => el("p", {}, el("strong", {}, `${author}: `), words)),
    );
  }
}
