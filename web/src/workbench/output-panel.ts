import type { Frame } from "../api/messages";
import { el, fill } from "../ui/dom";
import { plural } from "../ui/plural";

interface Printed {
  tick: number;
  row: HTMLElement;
}

/** What the code printed. A line appears when the player reaches its tick. */
export class OutputPanel {
  private readonly list = el("ol", { tabindex: 0, "aria-label": "Printed lines" });
  private readonly later = el("button", { type: "button", class: "link-button" });
  readonly element = el(
    "section",
    { class: "output", "aria-label": "Output", hidden: true },
    el("header", {}, el("span", { class: "eyebrow" }, "Output"), this.later),
    this.list,
  );
  private printed: Printed[] = [];
  private tick = 0;

  constructor(private readonly seek: (tick: number) => void) {
    this.later.addEventListener("click", () => {
      seek(this.printed.at(-1)?.tick ?? 0);
      this.list.focus();
    });
  }

  clear(): void {
    this.printed = [];
    this.tick = 0;
    this.element.hidden = true;
    fill(this.list);
  }

  add({ tick, output = [] }: Frame): void {
    for (const text of output) this.printed.push({ tick, row: this.row(tick, text) });
  }

  showUpTo(tick = this.tick): void {
    this.tick = tick;
    if (this.printed.length === 0) return;
    const due = this.printed.filter((line) => line.tick <= tick);
    const coming = this.printed.length - due.length;
    this.element.hidden = false;
    this.element.style.setProperty("--lines", String(this.printed.length));
    this.later.hidden = coming === 0;
    this.later.textContent = `Skip to ${plural(coming, "later line")}`;
    const shown = this.list.childElementCount;
    if (shown === due.length) return;
    for (const { row } of this.printed.slice(due.length, shown)) row.remove();
    this.list.append(...due.slice(shown).map(({ row }) => row));
    this.list.scrollTop = this.list.scrollHeight;
  }

  private row(tick: number, text: string): HTMLElement {
    // Out of the tab order: a thousand stops would bury the player.
    const jump = el(
      "button",
      { type: "button", class: "link-button", tabindex: -1, on: { click: () => this.seek(tick) } },
      `tick ${tick}`,
    );
    return el("li", {}, jump, el("samp", {}, text));
  }
}
