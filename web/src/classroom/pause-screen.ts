import { getJson } from "../api/client";
import { el, find } from "../ui/dom";
import { patience, poll } from "./poll";

export const LEARNER_POLL_MS = 4000;

let screen: HTMLDialogElement | undefined;

/** Covers the page while the teacher has the class paused. Signing out stays possible. */
export function showPause(paused: boolean): void {
  if (paused && !screen) {
    const signOut = () => find<HTMLFormElement>('form[action="/logout"]').requestSubmit();
    screen = el(
      "dialog",
      { "aria-labelledby": "paused", tabindex: -1, on: { close: () => screen?.showModal() } },
      el("h2", { id: "paused" }, "Your teacher has paused the class"),
      el("p", {}, "Eyes to the front. Your code is safe, and this will go away by itself."),
      el("button", { type: "button", class: "link-button", on: { click: signOut } }, "Sign out"),
    );
    document.body.append(screen);
    screen.showModal();
    // Someone who is still typing must not press the button by accident.
    screen.focus();
  } else if (!paused && screen) {
    const shown = screen;
    screen = undefined;
    shown.close();
    shown.remove();
  }
}

/** For pages that have no other news to ask for. */
export function watchPause(): void {
  poll(LEARNER_POLL_MS, () =>
    getJson<{ paused: boolean }>("/api/pause", patience()).then(({ paused }) => showPause(paused), console.warn),
  );
}
