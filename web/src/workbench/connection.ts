import { ApiError, describeFailure, request } from "../api/client";
import { retryWhileBusy } from "../api/retry";
import type { Notices } from "./notices";

const PROBE_MS = 2000;
const AWAY = "The server cannot be reached. Your code is safe here, and you can keep writing.";
const BUSY = "The server is busy. Trying again in a moment…";

export interface ConnectionListener {
  /** Whether a request made through `latest` is on its way. */
  waiting(waiting: boolean): void;
  /** The server is back after being away. */
  returned(): void;
}

/** Makes the workbench's requests, says when the server is away or busy, and notices when it is back. */
export class Connection {
  private probing = false;
  private current: AbortController | undefined;

  constructor(
    private readonly notices: Notices,
    private readonly listener: ConnectionListener,
  ) {}

  /** Resolves with undefined if the request failed, which the learner has then been told. */
  async ask<Reply>(attempt: () => Promise<Reply>, signal?: AbortSignal): Promise<Reply | undefined> {
    const onBusy = () => this.notices.show("server", { tone: "info", text: BUSY });
    try {
      const reply = await retryWhileBusy(attempt, { signal, onBusy });
      this.fine();
      return reply;
    } catch (failure) {
      if (!signal?.aborted) this.failed(failure);
      return undefined;
    }
  }

  /** Like `ask`, but abandons the previous request of this kind, which frees its worker. */
  async latest<Reply>(attempt: (signal: AbortSignal) => Promise<Reply>): Promise<Reply | undefined> {
    this.abandon();
    this.current = new AbortController();
    const { signal } = this.current;
    this.listener.waiting(true);
    const reply = await this.ask(() => attempt(signal), signal);
    if (signal.aborted) return undefined;
    this.listener.waiting(false);
    return reply;
  }

  abandon(): void {
    this.current?.abort();
    this.listener.waiting(false);
  }

  fine(): void {
    this.notices.clear("server");
  }

  /** For what the learner did not ask for: a busy server just skips its turn. */
  failedUnasked(failure: unknown): void {
    if (!(failure instanceof ApiError && failure.retryAfterSeconds)) this.failed(failure);
  }

  private failed(failure: unknown): void {
    const away = failure instanceof ApiError && failure.unreachable;
    this.notices.show("server", { tone: away ? "warn" : "bad", text: away ? AWAY : describeFailure(failure) });
    if (!(failure instanceof ApiError)) console.error(failure);
    if (away && !this.probing) this.probe();
  }

  private probe(): void {
    this.probing = true;
    const back = () => {
      this.probing = false;
      this.fine();
      this.listener.returned();
    };
    setTimeout(() => request("/healthz").then(back, () => this.probe()), PROBE_MS);
  }
}
