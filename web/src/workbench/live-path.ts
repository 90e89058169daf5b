import type { EndMessage, RunMessage } from "../api/messages";

/** Gathers a burst of edits into one request, yet leaves time to draw the path within 50 ms of the last. */
const PAUSE_MS = 20;
/** Code that has stayed broken this long is no longer half-typed. */
const SETTLE_MS = 900;

export interface LivePathLink {
  fetch(): Promise<RunMessage[]>;
  show(messages: RunMessage[], end: EndMessage): void;
  failed(failure: unknown): void;
}

/** Decides when to ask for a preview and whether to show it. At most one is on its way at a time. */
export class LivePath {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private edition = 0;
  private inFlight: Promise<void> = Promise.resolve();

  constructor(private readonly link: LivePathLink) {}

  /** After a pause in typing. Half-typed code leaves the last good path alone. */
  afterPause(): void {
    this.cancel();
    this.timer = setTimeout(() => this.queue(true), PAUSE_MS);
  }

  /** At once, and whatever comes of the code. */
  now(): void {
    this.cancel();
    this.queue(false);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.edition++;
  }

  private queue(forgiving: boolean): void {
    const { edition } = this;
    this.inFlight = this.inFlight
      .then(() => this.update(edition, forgiving))
      .catch((failure) => {
        if (edition === this.edition) this.link.failed(failure);
      });
  }

  private async update(edition: number, forgiving: boolean): Promise<void> {
    if (edition !== this.edition) return;
    const messages = await this.link.fetch();
    const end = messages.at(-1);
    if (edition !== this.edition || end?.type !== "end") return;
    const show = () => this.link.show(messages, end);
    if (!forgiving || end.outcome !== "error") show();
    else if (end.ticks > 0) this.timer = setTimeout(show, SETTLE_MS);
  }
}
