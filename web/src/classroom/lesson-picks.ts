import { find } from "../ui/dom";
import { plural } from "../ui/plural";

/** Ties each chapter's box in the assignment form to its lessons' boxes, and keeps count. */
export function enhanceLessonPicks(form: HTMLElement): void {
  const chapters = [...form.querySelectorAll(".chapter-pick")].map((chapter) => ({
    whole: find<HTMLInputElement>("[data-whole-chapter]", chapter),
    count: find("[data-count]", chapter),
    lessons: [...chapter.querySelectorAll<HTMLInputElement>("[name=lesson]:enabled")],
  }));
  const variants = form.querySelector<HTMLElement>("[data-variants-switch]");

  function update(): void {
    for (const { whole, count, lessons } of chapters) {
      const ticked = lessons.filter((lesson) => lesson.checked).length;
      whole.disabled = lessons.length === 0;
      whole.checked = ticked > 0 && ticked === lessons.length;
      whole.indeterminate = ticked > 0 && !whole.checked;
      count.textContent = (ticked > 0 ? `${ticked} of ` : "") + plural(lessons.length, "lesson");
    }
    const total = form.querySelectorAll("[name=lesson]:checked").length;
    find("[data-total]", form).textContent = total > 0 ? `${plural(total, "lesson")} ticked` : "Nothing ticked yet";
    if (variants) variants.hidden = !form.querySelector("[data-variants]:checked");
  }

  form.addEventListener("change", ({ target }) => {
    const chapter = chapters.find(({ whole }) => whole === target);
    for (const lesson of chapter?.lessons ?? []) lesson.checked = chapter?.whole.checked ?? false;
    update();
  });
  update();
}
