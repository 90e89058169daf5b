import { button } from "../ui/button";
import { el } from "../ui/dom";

export interface Notice {
  tone: "info" | "warn" | "bad";
  text: string;
  /** Buttons by their labels. Pressing one also removes the notice. */
  actions?: Record<string, () => void>;
}

/** Messages that are not about the code itself. Each topic has at most one. */
export class Notices {
  readonly element = el("div", { class: "workbench-notices", "aria-live": "polite" });
  private readonly shown = new Map<string, { text: string; element: HTMLElement }>();

  /** `refocus` takes the focus from a notice's button, which is about to vanish. */
  constructor(private readonly refocus: () => void) {}

  show(topic: string, { tone, text, actions = {} }: Notice): void {
    if (this.shown.get(topic)?.text === text) return;
    this.clear(topic);
    const buttons = Object.entries(actions).map(([label, act]) =>
      button(
        label,
        () => {
          this.clear(topic);
          this.refocus();
          act();
        },
        { kind: "small" },
      ),
    );
    const element = el("div", { class: `notice cluster ${tone}` }, el("p", {}, text), ...buttons);
    this.shown.set(topic, { text, element });
    this.element.append(element);
  }

  clear(topic: string): void {
    this.shown.get(topic)?.element.remove();
    this.shown.delete(topic);
  }
}
