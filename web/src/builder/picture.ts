import type { Board, Point } from "../api/messages";
import type { MazePicture } from "../player/maze-picture";
import { markers } from "./goals";
import type { Sheet } from "./sheet";

/** Splits a world's rows into walls and food. */
export function boardOf(rows: readonly string[]): Board {
  const tilesWith = (cell: string) =>
    rows.flatMap((row, y) => [...row].flatMap((each, x): Point[] => (each === cell ? [[x, y]] : [])));
  return {
    maze: rows.map((row) => row.replace(/[.o]/g, " ")),
    food: { dots: tilesWith("."), energizers: tilesWith("o") },
  };
}

export function pictureOf({ rows, design }: Sheet): Omit<MazePicture, "width"> {
  const { pac, ghosts } = design.world;
  return {
    board: boardOf(rows),
    characters: { pac, ghosts: ghosts.map((ghost) => ({ ...ghost, state: "roaming", next: ghost.heading })) },
    goals: markers(design.settings),
  };
}
