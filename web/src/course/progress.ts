import { readStored, writeStored } from "../ui/storage";

export interface Submission {
  code: string;
  /** The round that the code answers, in a predict lesson. */
  question?: number;
}

export interface Standing {
  /** The most stars earned in each lesson that was passed. */
  stars: Record<string, number>;
  /** The runs that earned a visitor's stars, for the server to judge if they join a class. */
  best?: Record<string, Submission>;
  /** The lesson last worked on. */
  last?: string | undefined;
}

export const PROGRESS_KEY = "progress";

/**
 * How far a learner has come. A visitor's progress is kept in the browser. A signed-in learner's
 * comes with the page, and is not written down here, where the next learner would find it.
 */
export class Progress {
  private readonly fromServer: Standing | undefined;

  constructor(page: HTMLElement) {
    const sent = page.dataset.progress;
    this.fromServer = sent ? { stars: {}, ...JSON.parse(sent) } : undefined;
  }

  get last(): string | undefined {
    return this.read().last;
  }

  stars(lesson: string): number {
    return Number(this.read().stars[lesson]) || 0;
  }

  /** Notes a run. A worse result never replaces a better one. */
  recordRun(lesson: string, stars: number, submission: Submission): void {
    const standing = this.read();
    standing.last = lesson;
    if (stars > this.stars(lesson)) {
      standing.stars[lesson] = stars;
      standing.best = { ...standing.best, [lesson]: submission };
    }
    if (!this.fromServer) writeStored(PROGRESS_KEY, standing);
  }

  /** Reads afresh each time, since another tab may have passed a lesson. */
  private read(): Standing {
    return this.fromServer ?? { stars: {}, ...readStored<Partial<Standing>>(PROGRESS_KEY) };
  }
}
