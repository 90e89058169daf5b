import { el } from "../ui/dom";
import { icon } from "../ui/icons";
import type { LessonView } from "./lesson-view";

/** Where to go after passing. */
export function nextStep({ next, onward }: LessonView): HTMLElement {
  const usual = next
    ? { href: `/lessons/${next.id}`, label: "Next lesson" }
    : { href: "/", label: "Back to the course" };
  const { href, label } = onward ?? usual;
  return el(
    "a",
    { class: "button primary small", href, title: onward ? undefined : next?.title },
    label,
    icon("right"),
  );
}
