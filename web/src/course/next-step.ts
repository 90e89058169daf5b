import { el } from "../ui/dom";
import { icon } from "../ui/icons";
import type { LessonView } from "./lesson-view";

/** Where to go after passing. */
export function nextStep({ next }: LessonView): HTMLElement {
  const href = next ? `/lessons/${next.id}` : "/";
  const label = next ? "Next lesson" : "Back to the course";
  return el("a", { class: "button primary small", href, title: next?.title }, label, icon("right"));
}
