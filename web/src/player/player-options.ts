import type { Board, Direction, Frame, GhostName, GoalItem, Point } from "../api/messages";

export interface PlayerOptions {
  /** For an embedded replay: the controls and explanations stay, but nothing points at code. */
  readOnly?: boolean;
  /** False starts with the ghosts' targets switched off. */
  targets?: boolean;
}

export interface PlayerEvents {
  /** The frame on show changed. `preview` is true while it belongs to a live path, not to a run. */
  tick: { tick: number; line: number | undefined; frame: Frame; preview: boolean };
  /** The learner clicked the route: this line drew that stretch. */
  line: number;
  /** A tile was clicked, or chosen with Enter. */
  tile: Point;
  /** A direction was picked on a still that asks for one. */
  direction: Direction;
  /** The last frame of a complete run came on show, by playing or by seeking. */
  ended: undefined;
  /** Play was pressed while there is only a live path to show: the page should run the code. */
  runWanted: undefined;
}

export interface RunOptions {
  /** Open paused at this tick, instead of playing from the start. */
  at?: number;
  /** The ghost to explain there. */
  ghost?: GhostName;
}

export interface PreviewOptions {
  /** Show the game after the code's last move, as when driving with the arrow keys. */
  follow?: boolean;
}

/** One frame without controls or explanations, as a question. A ghost's `next` is shown as the way that it came. */
export interface Still {
  board: Board;
  frame: Frame;
  goals?: GoalItem[];
  pick?: "tile" | "direction";
  /** The ghost that the question is about. Directions are picked around it. */
  ghost?: GhostName;
}
