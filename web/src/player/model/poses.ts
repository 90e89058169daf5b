import type { Direction, Frame, Ghost, Point } from "../../api/messages";
import { restartIn } from "./events";
import { between, distance, placeOf, type Size, samePlace, shifted, shortestHop, VECTORS } from "./geometry";
import type { Run } from "./run";

export interface GhostPose {
  at: Point;
  ghost: Ghost;
}

/** Where everyone is drawn at one instant. In a tunnel a place lies just off the board. */
export interface Poses {
  pac: { at: Point; facing: Direction /** From 0, closed, to 1. */; mouth: number };
  ghosts: GhostPose[];
  fruit: Point | undefined;
  /** Ticks since the start, which drives small movements such as a ghost's hem. */
  beat: number;
}

const LONGEST_GLIDE = 3;
const HOP_HEIGHT = 0.45;

export function posesIn(frame: Frame): Poses {
  return {
    pac: { at: placeOf(frame.pac), facing: frame.pac.facing, mouth: 1 },
    ghosts: frame.ghosts?.map((ghost) => ({ at: placeOf(ghost), ghost })) ?? [],
    fruit: frame.fruit && placeOf(frame.fruit),
    beat: 0,
  };
}

/** The characters of the frame at `tick`, moved to a position between two ticks. */
export function posesAt(run: Run, tick: number, position: number): Poses {
  const shown = run.frameAt(tick);
  const before = run.frameAt(Math.floor(position));
  const after = run.frameAt(Math.ceil(position));
  if (before === after || restartIn(after)) return posesIn(shown);
  const share = position % 1;
  const size = run.stageAt(tick).size;
  const pacMoves = !samePlace(placeOf(before.pac), placeOf(after.pac));
  return {
    pac: {
      at: glide(placeOf(before.pac), placeOf(after.pac), after.pac.facing, share, size),
      facing: after.pac.facing,
      mouth: pacMoves ? Math.abs(Math.cos(share * Math.PI)) : 1,
    },
    ghosts: (shown.ghosts ?? []).map((ghost, i) => {
      const from = before.ghosts?.[i] ?? ghost;
      return { ghost, at: glide(placeOf(from), placeOf(after.ghosts?.[i] ?? ghost), from.next, share, size) };
    }),
    fruit: shown.fruit && hop(placeOf(before.fruit ?? shown.fruit), placeOf(after.fruit ?? shown.fruit), share, size),
    beat: position,
  };
}

function hop(from: Point, to: Point, share: number, size: Size): Point {
  const height = samePlace(from, to) ? 0 : HOP_HEIGHT * Math.sin(share * Math.PI);
  return shifted(glide(from, to, undefined, share, size), VECTORS.up, height);
}

/** Goes by way of the first step, so that a fast ghost does not cut a corner nor a tunnel streak across the board. */
export function glide(from: Point, to: Point, firstStep: Direction | undefined, share: number, size: Size): Point {
  if (samePlace(from, to)) return from;
  const via = firstStep ? shifted(from, VECTORS[firstStep]) : from;
  const end = shifted(via, shortestHop(via, to, size));
  const first = distance(from, via);
  const whole = first + distance(via, end);
  if (whole > LONGEST_GLIDE) return share < 0.5 ? from : to;
  const gone = share * whole;
  return gone <= first && first > 0 ? between(from, via, gone) : between(via, end, (gone - first) / (whole - first));
}
