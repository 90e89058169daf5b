import type { GhostName, Point } from "../../api/messages";
import type { Still } from "../player-options";
import { type Overlay, USUAL_OVERLAYS } from "./overlays";
import { Playhead } from "./playhead";
import { Reel } from "./reel";
import type { Route } from "./route";
import { Run } from "./run";

export interface Question extends Still {
  run: Run;
  answer?: Point;
}

/** Everything that decides what the player shows. */
export class ViewState {
  readonly reel = new Reel();
  readonly playhead = new Playhead();
  readonly overlays = new Set<Overlay>(USUAL_OVERLAYS);
  /** While there is one, it is shown in place of the reel. */
  question: Question | undefined;
  /** The ghost whose turns are explained. */
  picked: GhostName | undefined;
  /** The line that the editor's cursor is on. */
  cursorLine: number | undefined;
  /** The tile under the pointer or the keyboard's cursor. */
  cursor: Point | undefined;

  get run(): Run | undefined {
    return this.question?.run ?? this.reel.shown;
  }

  /** The game whose route is on the maze, if any is. */
  get routed(): Run | undefined {
    return !this.question && this.overlays.has("route") ? this.reel.routed : undefined;
  }

  get trail(): Route | undefined {
    return !this.question && this.overlays.has("trail") ? this.reel.trail : undefined;
  }

  ask(still: Still): void {
    const run = new Run({ rules: "classroom", ...still.board, type: "start", goal: { items: still.goals ?? [] } });
    const ghosts = still.frame.ghosts?.map(({ next, ...ghost }) => ({ heading: next, ...ghost }));
    run.add({ ...still.frame, ghosts, type: "frame" });
    this.question = { ...still, run };
    this.picked = undefined;
    this.playhead.cutTo(0, run);
  }
}
