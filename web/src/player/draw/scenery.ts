import type { Explanation } from "../../api/messages";
import { posesAt } from "../model/poses";
import type { Run } from "../model/run";
import type { ViewState } from "../model/view-state";
import { Tracer } from "./routes";
import type { Scene } from "./scene";

const FLASHES_A_SECOND = 2;

/** Turns the player's state into the scene to draw, keeping the routes' paths between frames. */
export class Scenery {
  private readonly route = new Tracer();
  private readonly stretch = new Tracer();
  private readonly trail = new Tracer();

  constructor(private readonly readOnly: boolean) {}

  scene(state: ViewState, run: Run, explanations: Explanation[] | undefined, calm: boolean): Scene {
    const { playhead, overlays, cursor, cursorLine, question, routed } = state;
    const { tick } = playhead;
    const frame = run.frameAt(tick);
    const stage = run.stageAt(tick);

    const span = routed?.stageSpan(routed === run ? tick : 0) ?? [0, 0];
    const line = cursor && !this.readOnly ? routed?.route.stepOnto(cursor, tick)?.line : undefined;
    return {
      frame,
      poses: posesAt(run, tick, calm ? tick : playhead.position),
      food: stage.foodAt(tick),
      goals: run.start.goal?.items ?? [],
      marks: run.marksAt(frame.tick),
      overlays,
      route: this.route.of(routed?.route, stage.size, span),
      stretch: cursorLine ? this.stretch.of(routed?.route, stage.size, span, cursorLine) : undefined,
      trail: this.trail.of(state.trail, stage.size, [0, Number.POSITIVE_INFINITY]),
      picked: state.picked ?? question?.ghost,
      explanations,
      cursor: cursor && { tile: cursor, note: line ? ` · line ${line}` : "" },
      answer: question?.answer,
      // Flashing stays under three a second at any speed. At rest, pale says that the fright is ending.
      pale: calm || !playhead.playing || Math.floor((performance.now() / 500) * FLASHES_A_SECOND) % 2 === 0,
    };
  }
}
