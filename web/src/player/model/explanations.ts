import { describeFailure, postJson } from "../../api/client";
import type { Explanation, ExplanationPage } from "../../api/messages";
import { retryWhileBusy } from "../../api/retry";
import type { Run } from "./run";

const PAGE_TICKS = 64;

export type Explained =
  { state: "ready"; explanations: Explanation[] } | { state: "loading" } | { state: "failed"; message: string };

/** The engine's reasons for each turn, fetched a page at a time and kept for as long as their run. */
export class Explanations {
  private readonly pages = new WeakMap<Run, Map<number, ExplanationPage>>();
  private failure: { run: Run; message: string } | undefined;
  private fetching = false;

  constructor(private readonly changed: () => void) {}

  /** Answers from what has arrived, and asks for this page or, so that playback never waits, the next. */
  at(run: Run, tick: number): Explained {
    const from = tick - (tick % PAGE_TICKS);
    const page = this.pagesOf(run).get(from);
    this.want(run, page ? from + PAGE_TICKS : from);
    if (page) return { state: "ready", explanations: page.frames[tick - page.from] ?? [] };
    return this.failure?.run === run ? { state: "failed", message: this.failure.message } : { state: "loading" };
  }

  retry(): void {
    this.failure = undefined;
    this.changed();
  }

  private pagesOf(run: Run): Map<number, ExplanationPage> {
    const pages = this.pages.get(run) ?? new Map();
    this.pages.set(run, pages);
    return pages;
  }

  /** One request at a time: scrubbing through a long run then asks only for where it comes to rest. */
  private want(run: Run, from: number): void {
    const replay = run.end?.replay;
    if (!replay || from > run.lastTick || this.fetching || this.failure?.run === run) return;
    if (this.pagesOf(run).has(from)) return;
    this.fetching = true;
    retryWhileBusy(() => postJson<ExplanationPage>("/api/explanations", { replay, from }))
      .then((page) => this.pagesOf(run).set(from, page))
      .catch((failure) => {
        this.failure = { run, message: describeFailure(failure) };
      })
      .finally(() => {
        this.fetching = false;
        this.changed();
      });
  }
}
