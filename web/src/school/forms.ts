import { copyButton } from "../ui/clipboard";

/** Brings to life the `data-*` attributes that the school's templates use. */
export function enhanceForms(): void {
  for (const field of document.querySelectorAll<HTMLInputElement>("input[data-browser-time-zone]")) {
    field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  }
  for (const field of document.querySelectorAll<HTMLInputElement>("input[data-copy]")) {
    field.after(copyButton("Copy link", () => field.value));
  }
  for (const print of document.querySelectorAll("[data-print]")) {
    print.addEventListener("click", () => window.print());
  }
  for (const toggle of document.querySelectorAll<HTMLInputElement>("input[data-reveal]")) {
    toggle.addEventListener("change", () => {
      const field = document.getElementById(toggle.dataset.reveal ?? "");
      field?.setAttribute("type", toggle.checked ? "text" : "password");
    });
  }
  for (const form of document.querySelectorAll<HTMLFormElement>("main form[method=post]")) {
    guard(form);
  }
}

const DOUBLE_CLICK_MS = 3000;

/** Asks a form's `data-confirm` question, and keeps a double click from doing the thing twice. */
function guard(form: HTMLFormElement): void {
  let sentAt = Number.NEGATIVE_INFINITY;
  form.addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    const question = form.dataset.confirm;
    if (event.timeStamp - sentAt < DOUBLE_CLICK_MS || (question && !confirm(question))) {
      event.preventDefault();
    } else {
      sentAt = event.timeStamp;
    }
  });
}
