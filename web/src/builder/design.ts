import type { Direction, GhostName, Point, Rules } from "../api/messages";

export interface Place {
  x: number;
  y: number;
}

export interface World {
  rules: Rules;
  /** A built-in maze keeps its name until it is painted on. */
  maze: string | string[];
  pac: Place & { facing: Direction };
  ghosts: (Place & { name: GhostName; heading: Direction })[];
  schedule?: number[];
  [key: string]: unknown;
}

/** As in lesson.yaml: a word, or a key with its value and options. */
export type Goal = string | Record<string, unknown>;

/** lesson.yaml. Keys that the builder has no control for are kept as they came. */
export interface Settings {
  title?: string;
  task?: string;
  try?: string;
  hints?: string[];
  goal?: Goal[];
  stars?: Goal[];
  commands?: string | string[];
  [key: string]: unknown;
}

export interface Design {
  world: World;
  settings: Settings;
  files: Record<string, string>;
  /** The server sets the stars from each new solution. */
  starsFollow: boolean;
}

export const SOLUTION = "solution.js";
export const STARTER = "starter.js";
export const TEXT = "lesson.md";

export interface Concern {
  message: string;
  blocking: boolean;
  tiles: Point[];
  /** The key of lesson.yaml, or the file, that it is about. */
  key?: string;
}

/** What the server makes of the saved design. */
export interface Standing {
  concerns: Concern[];
  lesson?: { goals: string[]; stars?: Goal[]; starTexts: string[]; variantObjection?: string };
  inUse: boolean;
  released: boolean;
  /** Attempts that were marked against an earlier version. */
  outdated: number;
}

export interface ClassLink {
  name: string;
  path: string;
}

export interface PageData {
  id: string;
  revision: number;
  design: Design;
  mazes: Record<string, string[]>;
  classes: ClassLink[];
}

export const isSound = ({ concerns }: Standing): boolean => !concerns.some(({ blocking }) => blocking);

export const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
