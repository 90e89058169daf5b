import type { Direction, GhostName } from "../../api/messages";
import { GHOST_NAMES } from "../words/names";
import type { TransportActions } from "./transport";

export interface ShortcutActions extends TransportActions {
  explore(direction: Direction): void;
  findPac(): void;
  chooseTile(): void;
  toggleGhost(name: GhostName): void;
  narrate(): void;
}

export const SHORTCUT_HELP: [keys: string[], effect: string][] = [
  [["Space"], "play or pause"],
  [["Arrows"], "explore tiles"],
  [[",", "."], "step a tick"],
  [["Enter"], "pick the tile"],
  [["[", "]"], "step a line"],
  [["P"], "find Pac-Man"],
  [["1–4"], "why this turn?"],
  [["N"], "narrate"],
];

/** The keys that work while the maze has the focus. */
export function listenForShortcuts(maze: HTMLElement, actions: ShortcutActions): void {
  const shortcuts = new Map<string, () => void>([
    ["arrowup", () => actions.explore("up")],
    ["arrowleft", () => actions.explore("left")],
    ["arrowdown", () => actions.explore("down")],
    ["arrowright", () => actions.explore("right")],
    ["enter", () => actions.chooseTile()],
    ["p", () => actions.findPac()],
    ["n", () => actions.narrate()],
    [" ", () => actions.toggle()],
    ["home", () => actions.restart()],
    [",", () => actions.step(-1)],
    [".", () => actions.step(1)],
    ["[", () => actions.stepLine(-1)],
    ["]", () => actions.stepLine(1)],
    ...GHOST_NAMES.map((name, i): [string, () => void] => [`${i + 1}`, () => actions.toggleGhost(name)]),
  ]);
  maze.addEventListener("keydown", (event) => {
    // Many keyboards type brackets with AltGr, which reports Ctrl and Alt as held.
    const forBrowser = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const act = forBrowser || event.target !== maze ? undefined : shortcuts.get(event.key.toLowerCase());
    if (!act) return;
    event.preventDefault();
    act();
  });
}
