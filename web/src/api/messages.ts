/** What the server streams for a run. An absent field means null, false or empty. */

export type Direction = "up" | "left" | "down" | "right";
export type GhostName = "blinky" | "pinky" | "inky" | "clyde";
export type GhostState = "waiting" | "leaving" | "roaming" | "frightened" | "eaten";
export type Mode = "scatter" | "chase";
export type Rules = "classroom" | "arcade" | "sequel";
export type Outcome = "finished" | "cleared" | "caught" | "error" | "limit";

/** A tile, which may lie off the board. */
export type Point = readonly [x: number, y: number];

export interface Board {
  /** Rows of `#` wall, `-` door, `H` house and space for floor. */
  maze: string[];
  food?: { dots?: Point[]; energizers?: Point[] };
  garbled?: (readonly [x: number, y: number, byte: number])[];
}

export interface GoalItem {
  text: string;
  tile?: Point;
  /** The tile is one to keep off. */
  avoid?: boolean;
}

export interface StartMessage extends Board {
  type: "start";
  rules: Rules;
  goal?: { items?: GoalItem[] };
}

/** Follows its tick's frame and applies from that frame on. */
export interface BoardMessage extends Board {
  type: "board";
  tick: number;
}

export interface Pac {
  x: number;
  y: number;
  facing: Direction;
}

export interface Ghost {
  name: GhostName;
  x: number;
  y: number;
  state: GhostState;
  next?: Direction;
  /** The way that it last moved. Only a still has it, in place of `next`. */
  heading?: Direction;
  target?: Point;
  aim?: Point;
  /** Turned blue while still waiting in the house or leaving it. */
  blue?: boolean;
  flashing?: boolean;
  /** Its rule is hidden: it has no aim, target or explanation. */
  secret?: boolean;
}

export interface Fruit {
  name: string;
  x: number;
  y: number;
  points: number;
}

export type GameEventType =
  | "bump"
  | "dot"
  | "energizer"
  | "ghost-eaten"
  | "fruit-eaten"
  | "reversal"
  | "mode"
  | "fright-over"
  | "release"
  | "caught"
  | "cleared"
  | "death"
  | "level"
  | "extra-life";

export interface GameEvent {
  type: GameEventType;
  ghost?: GhostName;
  x?: number;
  y?: number;
  points?: number;
}

export interface Mark {
  x: number;
  y: number;
  colour?: string;
}

export interface Frame {
  tick: number;
  time: number;
  mode: Mode;
  score: number;
  /** The line of the learner's code that caused this tick. */
  line?: number;
  pac: Pac;
  ghosts?: Ghost[];
  events?: GameEvent[];
  /** Seconds of fright left. */
  fright?: number;
  level?: number;
  lives?: number;
  fruit?: Fruit;
  output?: string[];
  marks?: Mark[];
}

export interface FrameMessage extends Frame {
  type: "frame";
}

/** Lines and columns count from 1, in UTF-16 units; the end is exclusive. */
export interface Edit {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  text: string;
}

export interface Fix {
  label: string;
  edits: Edit[];
}

export interface Problem {
  kind: string;
  message: string;
  line?: number;
  column?: number;
  endLine?: number;
  endColumn?: number;
  fix?: Fix;
}

export interface Capture {
  ghost: GhostName;
  tick: number;
  time: number;
  x: number;
  y: number;
  line?: number;
  /** The last junction at which that ghost had a choice. */
  committedTick?: number;
  message: string;
}

export interface ChecklistItem {
  text: string;
  met?: boolean;
  metAt?: number;
  detail?: string;
}

export interface WorldVerdict {
  passed?: boolean;
  hidden?: boolean;
  outcome?: Outcome;
  summary?: string;
}

export interface EndMessage {
  type: "end";
  outcome: Outcome;
  ticks: number;
  score: number;
  output?: string[];
  warnings?: Problem[];
  error?: Problem;
  /** Stands for this game in requests for explanations and hints. */
  replay?: string;
  answer?: unknown;
  capture?: Capture;
  /** Whether the solver can offer a hint. */
  solvable?: boolean;
  passed?: boolean | null;
  stars?: number;
  summary?: string;
  feedback?: string;
  checklist?: ChecklistItem[];
  /** What the second and third star ask for. */
  starChecklist?: ChecklistItem[];
  worlds?: WorldVerdict[];
  /** The ids of the lesson's moments to watch that this run shows. */
  moments?: string[];
  /** A round of questions is right so far, with more to come. */
  unfinished?: boolean;
  solution?: string;
}

export type RunMessage = StartMessage | FrameMessage | BoardMessage | EndMessage;

export type Shape =
  | { kind: "arrow"; from: Point; to: Point; label?: string }
  | { kind: "circle"; from: Point; radius: number; label?: string }
  | { kind: "point"; from: Point; label?: string };

export type CandidateStatus = "chosen" | "farther" | "tied" | "open" | "wall" | "back" | "no-up";

export interface Candidate {
  direction: Direction;
  tile: Point;
  status: CandidateStatus;
  /** Squared distance to the target. */
  distance?: number;
  working?: string;
}

/** Why one ghost goes where it goes from one frame. */
export interface Explanation {
  name: GhostName;
  state: GhostState;
  aimFormula?: string;
  aimWorking?: string[];
  targetReason?: string;
  shapes?: Shape[];
  candidates?: Candidate[];
  decision?: string;
  path?: Point[];
}

/** Explanations for consecutive ticks, starting at `from`. */
export interface ExplanationPage {
  from: number;
  frames: Explanation[][];
}
