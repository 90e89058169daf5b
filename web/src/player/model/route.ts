import type { Direction, Frame, GhostName, Point } from "../../api/messages";
import { eventsOf, placeOfEvent, restartIn } from "./events";
import { placeOf, samePlace } from "./geometry";

export interface Step {
  tick: number;
  line: number | undefined;
  from: Point;
  to: Point;
  facing: Direction;
  kind: "move" | "bump" | "stay";
  /** Present on a step that cost a life. */
  caught?: { by: GhostName | undefined };
}

/** Pac-Man's way through a game, tick by tick, with the line of code behind each step. */
export class Route {
  readonly steps: Step[] = [];

  extend(before: Frame, frame: Frame): void {
    const restart = restartIn(frame);
    const from = placeOf(before.pac);
    const to = restart ? placeOfEvent(restart, frame) : placeOf(frame.pac);
    const standing = eventsOf(frame, "bump").length > 0 ? "bump" : "stay";
    const capture = eventsOf(frame, "caught", "death")[0];
    this.steps.push({
      tick: frame.tick,
      line: frame.line,
      from,
      to,
      facing: frame.pac.facing,
      kind: samePlace(from, to) ? standing : "move",
      ...(capture && { caught: { by: capture.ghost } }),
    });
  }

  /** The step that a line of code took onto this tile; the one nearest in time if there are several. */
  stepOnto(tile: Point, nearTick: number): Step | undefined {
    let nearest: Step | undefined;
    for (const step of this.steps) {
      if (!step.line || !samePlace(step.to, tile)) continue;
      if (!nearest || Math.abs(step.tick - nearTick) < Math.abs(nearest.tick - nearTick)) nearest = step;
    }
    return nearest;
  }

  firstTickOf(line: number): number | undefined {
    return this.steps.find((step) => step.line === line)?.tick;
  }

  /** The tick at which the line that runs after this tick has finished. */
  endOfNextLine(tick: number): number {
    let end = tick + 1;
    while (end < this.steps.length && this.steps[end]?.line === this.steps[tick]?.line) end++;
    return end;
  }

  /** The tick just before the line that caused this tick began. */
  startOfLine(tick: number): number {
    let start = tick - 1;
    while (start > 0 && this.steps[start - 1]?.line === this.steps[tick - 1]?.line) start--;
    return start;
  }

  /** The last tick that the code caused, before any standing about until the world's time is up. */
  get lastWrittenTick(): number {
    return this.steps.findLast((step) => step.line)?.tick ?? 0;
  }

  equals(other: Route): boolean {
    const alike = (step: Step, twin: Step | undefined) =>
      samePlace(step.to, twin?.to) && step.line === twin?.line && step.kind === twin?.kind;
    return this.steps.length === other.steps.length && this.steps.every((step, i) => alike(step, other.steps[i]));
  }
}
