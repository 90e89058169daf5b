import type { GhostName } from "../../api/messages";

export interface Theme {
  background: string;
  grid: string;
  wall: string;
  wallRim: string;
  door: string;
  dot: string;
  pac: string;
  /** Drawn round characters, so that they stand clear of what lies under them. */
  outline: string;
  route: string;
  trail: string;
  goal: string;
  danger: string;
  text: string;
  quietText: string;
  frightened: string;
  /** Bodies. */
  ghosts: Record<GhostName, string>;
  /** Lines and lettering in each ghost's colour. */
  inks: Record<GhostName, string>;
}

/** Eyes and letters on a character, in either theme. */
export const FACE_INK = "#14172e";

const GHOST_COLOURS = { blinky: "#ff6060", pinky: "#ffa3dc", inky: "#4fe0ee", clyde: "#ffac4b" };

export const SCREEN: Theme = {
  background: "#0b0e22",
  grid: "#191e3d",
  wall: "#1b2260",
  wallRim: "#5566ee",
  door: "#d9b8ff",
  dot: "#ffe9c7",
  pac: "#ffd83d",
  outline: "#0b0e22",
  route: "#ffd83d",
  trail: "#9aa3cf",
  goal: "#5ff0a0",
  danger: "#ff7b7b",
  text: "#f2f4ff",
  quietText: "#9aa3cf",
  frightened: "#4a5cff",
  ghosts: GHOST_COLOURS,
  inks: GHOST_COLOURS,
};

/** Little ink, and legible from a black and white printer. */
export const PRINT: Theme = {
  background: "#ffffff",
  grid: "#c9cddb",
  wall: "#e4e7f3",
  wallRim: "#3a4166",
  door: "#7a5aa6",
  dot: "#555a70",
  pac: "#ffd83d",
  outline: FACE_INK,
  route: "#9a5b00",
  trail: "#777d94",
  goal: "#087a41",
  danger: "#c21d1d",
  text: FACE_INK,
  quietText: "#4a5070",
  frightened: "#4a5cff",
  ghosts: GHOST_COLOURS,
  inks: { blinky: "#c21d1d", pinky: "#b8308a", inky: "#067a88", clyde: "#a85a00" },
};
