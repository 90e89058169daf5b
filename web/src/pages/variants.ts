import { describeFailure, postJson } from "../api/client";
import { retryWhileBusy } from "../api/retry";
import { type Variant, variantCard } from "../builder/variant-card";
import { el } from "../ui/dom";
import { plural } from "../ui/plural";
import "../school/school.css";
import "../builder/exercises.css";

/** Asks for a few at a time, which has them made, and shows each as it comes. */
async function showVariants(host: HTMLElement): Promise<void> {
  const { variants: api, lesson } = host.dataset;
  const status = el("span", { role: "status" }, "Making a world for each learner…");
  const progress = el("progress", { "aria-label": "Variants made" });
  const list = el("ul", { class: "grid variant-cards" });
  host.append(el("p", { class: "cluster variant-progress" }, progress, status), list);
  const made: Variant[] = [];
  try {
    for (let total = 1; made.length < total; ) {
      const path = `${api}/variants/${lesson}?from=${made.length}`;
      const batch = await retryWhileBusy(() => postJson<{ total: number; cards: Variant[] }>(path, {}));
      total = batch.total;
      made.push(...batch.cards);
      list.append(
        ...batch.cards.map((card) => variantCard(card, `${api}/learners/${card.learnerId}/variants/${lesson}/frames`)),
      );
      Object.assign(progress, { max: Math.max(1, total), value: made.length });
    }
    status.textContent = summary(made);
  } catch (failure) {
    status.textContent = describeFailure(failure);
    status.className = "notice warn";
  }
  progress.remove();
}

function summary(made: Variant[]): string {
  const worlds = new Set(made.map(({ layout }) => layout)).size;
  if (worlds === 0) return "Learners get their variants as they join the class.";
  return worlds === made.length
    ? `${plural(worlds, "variant")}, each solved by the solver. No solution here passes in another learner's world.`
    : `This exercise has room for only ${plural(worlds, "different world")}, so some of the ${made.length} learners share one. A shorter route or a larger maze gives more.`;
}

for (const host of document.querySelectorAll<HTMLElement>("[data-variants]")) showVariants(host);
