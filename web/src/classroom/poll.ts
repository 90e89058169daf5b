/** Asks again and again while the tab is in view, never twice at once. `ask` must not reject. */
export function poll(everyMs: number, ask: () => Promise<void>): void {
  let busy = false;
  const turn = async () => {
    if (busy || document.hidden) return;
    busy = true;
    await ask();
    busy = false;
  };
  setInterval(turn, everyMs);
  document.addEventListener("visibilitychange", turn);
}

/** For `getJson`, so that a request that hangs does not end the asking. */
export function patience(): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 10_000);
  return controller.signal;
}
