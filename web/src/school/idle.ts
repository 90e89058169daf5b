import { ApiError, request } from "../api/client";
import { button } from "../ui/button";
import { openDialog } from "../ui/dialog";
import { el, find } from "../ui/dom";
import { readStored, writeStored } from "../ui/storage";

const MINUTE = 60_000;
const CHECK_EVERY_MS = 5000;
const WARNING_MS = MINUTE;
const TELL_SERVER_EVERY_MS = 5 * MINUTE;

/** Shared by a session's tabs, so that work in one keeps the others signed in. */
export const LAST_ACTIVE = `last-active:${find<HTMLMetaElement>('meta[name="csrf-token"]').content.slice(0, 8)}`;

/** Both are shorter than the server's limits, so that there is still time to save. */
export const IDLE_LIMIT_MS = { learner: 20 * MINUTE, teacher: 120 * MINUTE };

/** Calls `idle` once nobody has touched any tab for `limit`, also if the computer slept through it. */
export function watchIdle(limit: number, idle: () => void): void {
  let lastActive = readStored<number>(LAST_ACTIVE) ?? Date.now();
  let toldServer = Date.now();
  let warning: HTMLDialogElement | undefined;

  function timeLeft(): number {
    lastActive = Math.max(lastActive, readStored<number>(LAST_ACTIVE) ?? 0);
    return lastActive + limit - Date.now();
  }

  function check(): void {
    const left = timeLeft();
    if (left <= 0) idle();
    if (left > 0 && left <= WARNING_MS) {
      warning ??= warn();
    } else {
      warning?.close();
      warning = undefined;
    }
  }

  function touched(): void {
    // A key pressed on waking may be the next learner's.
    if (timeLeft() <= 0) {
      idle();
      return;
    }
    lastActive = Date.now();
    writeStored(LAST_ACTIVE, lastActive);
    if (lastActive - toldServer > TELL_SERVER_EVERY_MS) {
      toldServer = lastActive;
      request("/api/session").catch((failure) => {
        if (failure instanceof ApiError && failure.status === 401) idle();
      });
    }
  }

  for (const type of ["pointerdown", "keydown", "input", "wheel"]) {
    addEventListener(type, touched, { capture: true, passive: true });
  }
  document.addEventListener("visibilitychange", check);
  setInterval(check, CHECK_EVERY_MS);
  touched();
}

function warn(): HTMLDialogElement {
  const dialog = openDialog(
    "Are you still there?",
    el("p", {}, "In a minute your work will be saved and you will be signed out."),
    button("I am still here", () => dialog.close(), { kind: "primary" }),
  );
  return dialog;
}
