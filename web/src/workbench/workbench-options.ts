import type { EndMessage } from "../api/messages";
import type { RunSubject } from "../api/runs";
import type { DraftStore } from "./draft-store";

/** What a lesson or a class allows. Everything is allowed unless it is set to false. */
export interface Policy {
  /** Driving with the arrow keys shows the route too, so it goes off with the live path. */
  livePath?: boolean;
  drive?: boolean;
  /** The solver's hint and the jump to the last way out. */
  hints?: boolean;
  sharing?: boolean;
}

export interface WorkbenchOptions {
  /** The code at first when there is no draft, and after "Start again". */
  starter: string;
  /** Which lesson or world the code is played in. */
  subject?: RunSubject;
  /** Without a store nothing is saved. */
  drafts?: DraftStore;
  /** The commands that completion and hover help offer; all of them if absent. */
  commands?: readonly string[] | undefined;
  policy?: Policy;
  /** False starts the player with the ghosts' targets switched off. */
  targets?: boolean;
  /** Code and replay to look at, as in the review of an attempt: no editing and no Run. */
  readOnly?: boolean;
  /** Takes the editor's place, for tasks that write the code through `setCode`. */
  editorSubstitute?: HTMLElement;
  /** The downloaded file's name, without ".js". */
  fileName?: string;
  /** A stored stream to open at first instead of the live path, such as a share's frames. */
  recording?: Recording | undefined;
}

export interface Recording {
  url: string;
  /** Open paused at this tick, instead of playing from the start. */
  at?: number | undefined;
}

export interface WorkbenchEvents {
  /** The code changed, by any means. */
  change: string;
  /** This code was sent to be run. */
  run: string;
  /** A run was judged. Live paths and stored recordings do not count. */
  result: { code: string; end: EndMessage };
  /** The result may now be shown: its game has been watched or skipped, or it stopped at a mistake. */
  concluded: EndMessage;
  /** The solver gave a hint. */
  hint: undefined;
}
