import type { GhostName } from "../api/messages";
import { ghostBadge } from "../player/controls/key";
import { drawMazePicture, type MazePicture } from "../player/maze-picture";
import { find } from "../ui/dom";

const GHOSTS: readonly GhostName[] = ["blinky", "pinky", "inky", "clyde"];

const MAZE = [
  "#################",
  "#o..............#",
  "#.##.####.#####.#",
  "#               #",
  "#.#####.####.##.#",
  "#..............o#",
  "#################",
];

function tilesWith(symbol: string): [number, number][] {
  return MAZE.flatMap((row, y) => [...row].flatMap<[number, number]>((cell, x) => (cell === symbol ? [[x, y]] : [])));
}

/** Pac-Man with all four behind him, and the arrow to Pinky's ambush. */
const CHASE: Omit<MazePicture, "width"> = {
  board: {
    maze: MAZE.map((row) => row.replace(/[.o]/g, " ")),
    food: { dots: tilesWith("."), energizers: tilesWith("o") },
  },
  characters: {
    pac: { x: 10, y: 3, facing: "right" },
    ghosts: GHOSTS.map((name, place) => ({ name, x: 7.6 - 1.7 * place, y: 3, state: "roaming", next: "right" })),
  },
  explanation: {
    name: "pinky",
    state: "roaming",
    shapes: [{ kind: "arrow", from: [10, 3], to: [14, 3], label: "P + 4d" }],
  },
};

/** Draws the course map's pictures with the game's own characters. */
export function decorate(map: HTMLElement): void {
  const frame = find(".hero-art", map);
  const canvas = find<HTMLCanvasElement>("canvas", frame);
  new ResizeObserver(() =>
    drawMazePicture(canvas, { ...CHASE, width: frame.clientWidth, height: frame.clientHeight }),
  ).observe(frame);
  map.querySelectorAll(".chapter-ghost").forEach((place, index) => {
    place.append(ghostBadge(GHOSTS[index % GHOSTS.length] ?? "blinky"));
  });
}
