import { describeFailure, postJson } from "../api/client";
import { typeset } from "../course/maths";
import { el, fill } from "../ui/dom";
import type { Standing } from "./design";
import type { DesignStore } from "./design-store";

const PAUSE_MS = 150;

interface Rendered {
  text: string;
  tryThis: string;
  task: string;
  hints: string[];
}

/** The words as learners will read them. */
export class WordsPreview {
  readonly element = el("section", { class: "card words-preview", "aria-label": "Preview", tabindex: 0 });
  private readonly goals = el("ul");
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: DesignStore,
    private readonly api: string,
  ) {
    store.on("change", () => {
      clearTimeout(this.timer);
      if (this.element.isConnected) this.timer = setTimeout(() => this.refresh(), PAUSE_MS);
    });
  }

  show({ lesson }: Standing): void {
    fill(this.goals, ...(lesson?.goals ?? []).map((goal) => el("li", {}, goal)));
  }

  async refresh(): Promise<void> {
    const { design } = this.store;
    try {
      const rendered = await postJson<Rendered>(`${this.api}/preview`, design);
      if (design === this.store.design) await this.draw(design.settings.title ?? "", rendered);
    } catch (failure) {
      fill(this.element, el("p", { class: "notice warn" }, describeFailure(failure)));
    }
  }

  private draw(title: string, { text, tryThis, task, hints }: Rendered): Promise<void> {
    const notice = (tone: string, heading: string, ...content: HTMLElement[]) =>
      el("div", { class: `notice ${tone}` }, el("strong", {}, heading), ...content);
    fill(
      this.element,
      el("p", { class: "eyebrow" }, "What learners read"),
      title.trim() && el("h2", {}, title),
      el(
        "div",
        { class: "lesson-text stack" },
        text && rendering(text),
        tryThis && notice("info", "Now you try", rendering(tryThis)),
        notice("", "Your task", rendering(task), this.goals),
        ...hints.map((hint, index) => notice("warn", `Hint ${index + 1} of ${hints.length}`, rendering(hint))),
      ),
    );
    return typeset(this.element);
  }
}

/** The server renders the Markdown, and lets no markup of the author's through. */
function rendering(html: string): HTMLElement {
  const element = el("div");
  element.innerHTML = html;
  return element;
}
