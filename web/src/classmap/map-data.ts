import type { Board, GhostName, GoalItem } from "../api/messages";
import { SCREEN } from "../player/draw/theme";

export interface ClassMap {
  stamp: string;
  mazes: ShownMaze[];
  notes: string[];
  groups: Group[];
  waiting?: Group;
}

export interface ShownMaze {
  title: string;
  board: Board;
  goals: GoalItem[];
}

export interface Group {
  count: number;
  cause: string;
  /** What the lesson says about this mistake. */
  advice?: string;
  kind: "caught" | "missed" | "error" | "passed" | "waiting";
  ghost?: GhostName;
  layers: Layer[];
  /** Absent on the projector. */
  people?: { members: Member[]; example?: Example };
}

export interface Layer {
  maze: number;
  hops: [x: number, y: number, nextX: number, nextY: number, learners: number][];
  ends: [x: number, y: number, learners: number][];
  films: { film: PackedFilm; learners: number }[];
}

export interface PackedFilm {
  ghosts: GhostName[];
  places: string;
}

export interface Member {
  name: string;
  path: string;
}

export interface Example {
  member: Member;
  told: string;
  code: string;
  line?: number;
  mirrored: boolean;
}

/** A group as the list and the maze both mark it: by a letter as well as a colour. */
export interface MarkedGroup extends Group {
  /** Stays the same from one update to the next. */
  key: string;
  letter: string;
  colour: string;
}

const KIND_COLOURS = {
  caught: SCREEN.danger,
  missed: SCREEN.route,
  error: SCREEN.door,
  passed: SCREEN.goal,
  waiting: SCREEN.trail,
};

export function marked(group: Group, index: number): MarkedGroup {
  const letter = String.fromCharCode(65 + (index % 26)).repeat(1 + index / 26);
  return {
    ...group,
    key: `${group.cause} ${group.advice} ${group.layers[0]?.maze}`,
    letter: group.kind === "passed" ? "✓" : group.kind === "waiting" ? "–" : letter,
    colour: group.ghost ? SCREEN.inks[group.ghost] : KIND_COLOURS[group.kind],
  };
}

export function layerOn(group: Group, maze: number): Layer | undefined {
  return group.layers.find((layer) => layer.maze === maze);
}
