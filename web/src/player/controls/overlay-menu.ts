import { type Child, el } from "../../ui/dom";
import { icon } from "../../ui/icons";
import type { Overlay } from "../model/overlays";
import { GHOST_NAMES, ghostTitle } from "../words/names";
import { ghostBadge, wholeKey } from "./key";
import { SHORTCUT_HELP } from "./shortcuts";

/** The menu of what is drawn on the maze, with the key to its symbols and the keyboard's shortcuts. */
export function overlayMenu(overlays: Set<Overlay>, changed: () => void): HTMLElement {
  const choice = (overlay: Overlay, ...label: Child[]) => {
    const box = el("input", { type: "checkbox", checked: overlays.has(overlay) });
    box.addEventListener("change", () => {
      if (box.checked) overlays.add(overlay);
      else overlays.delete(overlay);
      changed();
    });
    return el("label", { class: "choice" }, box, ...label);
  };
  const summary = el("summary", { class: "button small quiet" }, icon("layers"), el("span", {}, "Show"));
  const menu = el(
    "details",
    { class: "player-menu" },
    summary,
    el(
      "div",
      { class: "player-menu-sheet" },
      el(
        "fieldset",
        {},
        el("legend", {}, "Targets"),
        ...GHOST_NAMES.map((name) => choice(name, ghostBadge(name), ghostTitle(name))),
      ),
      el(
        "fieldset",
        {},
        el("legend", {}, "On the maze"),
        choice("paths", "Ghosts' coming paths"),
        choice("route", "Pac-Man's route"),
        choice("trail", "Previous run"),
        choice("numbers", "Tile numbers"),
      ),
      wholeKey(),
      el(
        "dl",
        { class: "player-shortcuts", "aria-label": "Keys on the maze" },
        ...SHORTCUT_HELP.map(([keys, effect]) =>
          el("div", {}, el("dt", {}, ...keys.map((key) => el("kbd", {}, key))), el("dd", {}, effect)),
        ),
      ),
    ),
  );
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !menu.open) return;
    event.stopPropagation();
    menu.open = false;
    summary.focus();
  });
  const closeUnlessInside = ({ target }: Event) => {
    if (!(target instanceof Node && menu.contains(target))) menu.open = false;
  };
  document.addEventListener("pointerdown", closeUnlessInside);
  document.addEventListener("focusin", closeUnlessInside);
  return menu;
}
