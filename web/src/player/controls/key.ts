import type { GhostName } from "../../api/messages";
import { el } from "../../ui/dom";
import { badge } from "../draw/badge";
import { drawGhost } from "../draw/ghost";
import { drawFlag, drawKeepOff, drawUTurn } from "../draw/markers";
import type { Pen } from "../draw/pen";
import { drawCross, drawSign } from "../draw/routes";
import { drawCrosshair, drawDiamond } from "../draw/targets";

const SYMBOLS = {
  target: (pen) => drawCrosshair(pen, [0, 0], 0.75, pen.theme.text),
  aim: (pen) => drawDiamond(pen, [0, 0], 0.75, pen.theme.text),
  goal: (pen) => pen.at([0, 0], 1.35, () => drawFlag(pen, [0, 0])),
  "keep off": (pen) => pen.at([0, 0], 1.35, () => drawKeepOff(pen, [0, 0])),
  reverses: (pen) => drawUTurn(pen, [0, 0], 0.72, pen.theme.text),
  bump: (pen) => pen.at([-0.7, 0], 1.5, () => drawSign(pen, { to: [0, 0], kind: "bump", facing: "right" }, true)),
  wait: (pen) => pen.at([0, 0], 1.7, () => drawSign(pen, { to: [0, 0], kind: "stay", facing: "right" }, true)),
  caught: (pen) => drawCross(pen, [0, 0], pen.theme.danger, 0.72),
} satisfies Record<string, (pen: Pen) => void>;

type SymbolName = keyof typeof SYMBOLS;

export function keyEntry(name: SymbolName): HTMLElement {
  return el("span", { class: "player-key-entry" }, badge(SYMBOLS[name]), name);
}

/** What each symbol on the maze means. */
export function wholeKey(): HTMLElement {
  return el("p", { class: "player-key" }, ...(Object.keys(SYMBOLS) as SymbolName[]).map(keyEntry));
}

export function ghostBadge(name: GhostName): HTMLCanvasElement {
  return badge((pen) =>
    pen.at([0, 0.16], 0.82, () => drawGhost(pen, { name, state: "roaming" }, { beat: 0, pale: false })),
  );
}
