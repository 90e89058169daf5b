import { ApiError } from "./client";

const MOST_TRIES = 8;

export interface Patience {
  signal?: AbortSignal | undefined;
  /** Told before each wait, so that the page can say why nothing is happening. */
  onBusy?: (seconds: number) => void;
}

/** Repeats a request for as long as the server answers with Retry-After, within reason. */
export async function retryWhileBusy<Result>(
  attempt: () => Promise<Result>,
  { signal, onBusy }: Patience = {},
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (failure) {
      const seconds = failure instanceof ApiError ? failure.retryAfterSeconds : undefined;
      if (seconds === undefined || tries === MOST_TRIES) throw failure;
      onBusy?.(seconds);
      // A little chance keeps a whole class from coming back in the same instant.
      await new Promise((resume) => setTimeout(resume, (seconds + Math.random() / 4) * 1000));
      signal?.throwIfAborted();
    }
  }
}
