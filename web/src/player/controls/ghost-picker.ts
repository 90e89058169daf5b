import type { GhostName } from "../../api/messages";
import { el } from "../../ui/dom";
import { GHOST_NAMES, ghostTitle } from "../words/names";
import { ghostBadge } from "./key";

/** A button for each ghost in the game, which opens and closes its explanation. */
export class GhostPicker {
  readonly element: HTMLElement;
  private readonly buttons: Map<GhostName, HTMLButtonElement>;

  constructor(toggle: (name: GhostName) => void) {
    const chip = (name: GhostName) =>
      el(
        "button",
        { type: "button", class: "button small quiet", on: { click: () => toggle(name) } },
        ghostBadge(name),
        el("span", {}, ghostTitle(name)),
      );
    this.buttons = new Map(GHOST_NAMES.map((name) => [name, chip(name)]));
    this.element = el(
      "div",
      { class: "player-ghosts", role: "group", "aria-label": "Why this turn?", hidden: true },
      el("span", { class: "player-ghosts-label", "aria-hidden": "true" }, "Why this turn?"),
      ...this.buttons.values(),
    );
  }

  show(present: GhostName[], picked: GhostName | undefined): void {
    this.element.hidden = present.length === 0;
    for (const [name, chip] of this.buttons) {
      chip.hidden = !present.includes(name);
      chip.setAttribute("aria-pressed", `${name === picked}`);
    }
  }

  focus(name: GhostName): void {
    this.buttons.get(name)?.focus();
  }
}
