import type { GhostName, Point } from "../api/messages";
import { GHOST_NAMES, ghostTitle } from "../player/words/names";
import { addFlag, addKeepOff, markers } from "./goals";
import { DOT, FLOOR, type Piece, type Sheet, WALL } from "./sheet";

/** What a stroke does to each tile that it passes over. */
export type Brush = (sheet: Sheet, tile: Point) => void;

export interface Tool {
  label: string;
  help: string;
  /** What its button shows: a row of maze characters, or a piece. */
  look: { cells: string[] } | { piece: Piece };
  /** Pressed on a piece, any other tool picks the piece up. */
  erases?: boolean;
  /** Whether it paints the other half too while the mirror is on. */
  mirrors?: boolean;
  /** Does whatever happens only once, and returns the brush for the whole stroke, this tile included. */
  begin(sheet: Sheet, tile: Point): Brush | undefined;
}

function painter(label: string, cell: string, help: string, over: (cell: string | undefined) => boolean): Tool {
  return {
    label,
    help,
    look: { cells: [cell] },
    mirrors: true,
    begin(sheet, start) {
      const rubsOut = sheet.cell(start) === cell;
      const carves = !over(sheet.cell(start));
      return (on, tile) => {
        if (rubsOut ? on.cell(tile) === cell : carves || over(on.cell(tile))) on.paint(tile, rubsOut ? FLOOR : cell);
      };
    },
  };
}

/** Puts a piece down, and lets the rest of the stroke drag it. */
function placer(label: string, piece: Piece, help: string, put: (sheet: Sheet, tile: Point) => void): Tool {
  return {
    label,
    help,
    look: { piece },
    begin(sheet, tile) {
      if (!sheet.hasRoom(tile)) return undefined;
      put(sheet, tile);
      return dragging(tile);
    },
  };
}

export function dragging(start: Point): Brush {
  let held = start;
  return (sheet, tile) => {
    if (sheet.move(held, tile)) held = tile;
  };
}

function character(who: "pac" | GhostName, name: string): Tool {
  const help = `Click where ${name} starts. Click ${name} to turn, or drag to move.`;
  return placer(name, who, help, (sheet, tile) => sheet.place(who, tile));
}

function moveFlag(sheet: Sheet, tile: Point): void {
  const flag = markers(sheet.design.settings)
    .filter(({ avoid }) => !avoid)
    .at(-1);
  if (flag) sheet.move(flag.tile, tile);
  else addFlag(sheet.design.settings, tile);
}

const anything = () => true;
const open = (cell: string | undefined) => cell !== WALL;

export const WALL_TOOL = painter("Wall", WALL, "Drag to paint walls. Start on a wall to rub walls out.", anything);

export const TOOLS: readonly Tool[] = [
  WALL_TOOL,
  {
    label: "Erase",
    help: "Drag over walls, dots, ghosts or flags to take them off.",
    look: { cells: [FLOOR] },
    erases: true,
    mirrors: true,
    begin: () => (sheet, tile) => sheet.erase(tile),
  },
  painter("Dot", DOT, "Drag to lay dots. Start on a dot to pick dots up.", open),
  painter("Energizer", "o", "Click to lay an energizer, which turns the ghosts blue.", open),
  {
    label: "Tunnel",
    help: "Click a row to open or close a tunnel at both ends. For a column, click the top edge.",
    look: { cells: ["###", "   ", "###"] },
    begin: (sheet, tile) => void sheet.toggleTunnel(tile),
  },
  character("pac", "Pac-Man"),
  ...GHOST_NAMES.map((name) => character(name, ghostTitle(name))),
  placer("Flag", "flag", "Click where Pac-Man must get to.", moveFlag),
  placer("Add flag", "flag", "Click each further tile that Pac-Man must visit.", ({ design }, tile) =>
    addFlag(design.settings, tile),
  ),
  placer("Keep off", "avoid", "Click each tile that Pac-Man must stay off.", ({ design }, tile) =>
    addKeepOff(design.settings, tile),
  ),
  {
    ...painter("House", "H", "Paint the ghosts' house. It needs a door on top.", anything),
    look: { cells: ["###", "#H#", "###"] },
  },
  painter("Door", "-", "Click the tile above the house. The tile above the door must be open.", anything),
];
