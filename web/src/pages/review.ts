import { enhanceForms } from "../school/forms";
import { find } from "../ui/dom";
import { Workbench } from "../workbench/workbench";
import "../classroom/review.css";

const host = find(".review");
const { code, frames, lesson } = host.dataset;
const words = find<HTMLTextAreaElement>("#words");

enhanceForms();
if (code !== undefined) {
  new Workbench(host, {
    starter: JSON.parse(code),
    subject: { lesson },
    readOnly: true,
    policy: { hints: false, sharing: false },
    recording: frames === undefined ? undefined : { url: frames },
  });
}

document.addEventListener("keydown", (event) => {
  const typing = (event.target as Element).matches("input:not([type=range]), textarea, select");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || !/^[a-z]$/i.test(event.key)) return;
  host.querySelector<HTMLElement>(`nav [aria-keyshortcuts="${event.key.toUpperCase()}"]`)?.click();
});

let sending = false;
words.form?.addEventListener("submit", () => {
  sending = true;
});
addEventListener("beforeunload", (event) => {
  if (words.value.trim() !== "" && !sending) event.preventDefault();
});
