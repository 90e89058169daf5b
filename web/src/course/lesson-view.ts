import type { GhostName } from "../api/messages";

/** A lesson as `GET /api/lessons/{id}` gives it. An absent field means null, false or empty. */
export interface LessonView {
  id: string;
  title: string;
  kind: "blank" | "write" | "debug" | "order" | "predict" | "answer" | "ghost";
  starter?: string;
  /** Absent if every command is allowed. */
  commands?: string[];
  hintCount?: number;
  goal?: string[];
  starGoals?: string[];
  moments?: MomentView[];
  policy: { hints?: boolean; livePath?: boolean; solution?: boolean; sharing?: boolean };
  /** Whether the learner's own moves are part of the task. */
  drivable?: boolean;
  hidesTargets?: boolean;
  next?: { id: string; title: string };
  /** Set by the page, where an assignment has an order of its own. */
  onward?: { href: string; label: string };
}

export interface MomentView {
  id: string;
  tick?: number;
  ghost?: GhostName;
  /** It is part of the solution, so the server will not play it. */
  locked?: boolean;
}
