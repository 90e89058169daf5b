import { ApiError, request } from "../api/client";
import { button } from "../ui/button";
import { el } from "../ui/dom";
import { saveEverything } from "./before-sign-out";
import { forgetEverything } from "./browser-memory";

const RETRY_MS = 5000;
const SAVE_TIMEOUT_MS = 10_000;

let underWay = false;

/** Saves, ends the session and empties the browser. While that fails, the page stays covered. */
export async function signOut(): Promise<void> {
  if (underWay) return;
  underWay = true;
  let abandonWork = false;
  let tryNow = (): void => {};
  const trouble = el(
    "div",
    { hidden: true },
    el(
      "p",
      { class: "notice warn", role: "alert" },
      "The server is not answering, so your latest work is only on this computer. Leave this page open and it will keep trying.",
    ),
    button(
      "Sign out without saving",
      () => {
        abandonWork = true;
        tryNow();
      },
      { kind: "danger" },
    ),
  );
  cover(trouble);
  while (!(await attempt(abandonWork))) {
    trouble.hidden = false;
    await new Promise<void>((resolve) => {
      tryNow = resolve;
      setTimeout(resolve, RETRY_MS);
    });
  }
  leave();
}

/** For when the session is over already. */
export function leave(): void {
  forgetEverything();
  // Other modules store their state as the page closes; this listener comes after theirs.
  addEventListener("pagehide", forgetEverything);
  location.replace("/login");
}

async function attempt(abandonWork: boolean): Promise<boolean> {
  try {
    if (!abandonWork) await Promise.race([saveEverything(), failAfter(SAVE_TIMEOUT_MS)]);
    await request("/api/session", { method: "DELETE" });
    return true;
  } catch (failure) {
    return failure instanceof ApiError && failure.status === 401;
  }
}

function failAfter(milliseconds: number): Promise<never> {
  return new Promise((_, reject) => setTimeout(reject, milliseconds));
}

function cover(trouble: HTMLElement): void {
  const dialog = el(
    "dialog",
    { "aria-label": "Signing out", on: { close: () => dialog.showModal() } },
    el("h2", {}, "Saving your work and signing out…"),
    trouble,
  );
  for (const part of document.querySelectorAll<HTMLElement>("body > :is(header, main)")) part.hidden = true;
  document.body.append(dialog);
  dialog.showModal();
}
