import type { Point } from "../../api/messages";
import { angleOf, type Size, samePlace, shifted, shortestHop, tileKey, VECTORS } from "../model/geometry";
import type { Route, Step } from "../model/route";
import { circle, type Pen, polyline } from "./pen";

/** Hops between neighbouring tiles as one path. Each is kept once, so a long game costs no more to draw than a short one. */
class Tracks {
  readonly path = new Path2D();
  private readonly laid = new Set<string>();

  constructor(private readonly board: Size) {}

  lay(from: Point, to: Point): void {
    const key = `${tileKey(from)} ${tileKey(to)}`;
    if (this.laid.has(key)) return;
    this.laid.add(key);
    const hop = shortestHop(from, to, this.board);
    if (Math.abs(hop[0]) + Math.abs(hop[1]) !== 1) return;
    if (samePlace(shifted(from, hop), to)) {
      this.path.addPath(polyline(from, to));
    } else {
      this.path.addPath(polyline(from, shifted(from, hop, 0.5)));
      this.path.addPath(polyline(shifted(to, hop, -0.5), to));
    }
  }
}

export function tracksOf(tiles: readonly Point[], board: Size): Path2D {
  const tracks = new Tracks(board);
  tiles.forEach((tile, i) => {
    tracks.lay(tiles[i - 1] ?? tile, tile);
  });
  return tracks.path;
}

/** A route, or one line's stretch of it, ready to draw. */
export interface Tracing {
  tracks: Path2D;
  /** One step for each place that gets a sign: the ends of straight stretches, bumps, waits and captures. */
  signs: Step[];
}

function trace(steps: Step[], board: Size): Tracing {
  const tracks = new Tracks(board);
  const signs = new Map<string, Step>();
  steps.forEach((step, i) => {
    tracks.lay(step.from, step.to);
    const next = steps[i + 1];
    const straightOn = step.kind === "move" && next?.tick === step.tick + 1 && next.facing === step.facing;
    const padding = step.kind === "stay" && !step.line;
    if (step.caught || !(straightOn || padding)) {
      signs.set(`${tileKey(step.to)} ${step.kind} ${step.facing} ${step.caught?.by}`, step);
    }
  });
  return { tracks: tracks.path, signs: [...signs.values()] };
}

/** Keeps the tracing of a route until the route, its length or the line changes. */
export class Tracer {
  private route: Route | undefined;
  private key = "";
  private tracing: Tracing | undefined;

  of(route: Route | undefined, board: Size, ticks: [first: number, last: number], line?: number): Tracing | undefined {
    const key = `${route?.steps.length} ${ticks} ${line}`;
    if (route !== this.route || key !== this.key) {
      this.route = route;
      this.key = key;
      const steps = route?.steps.slice(...ticks).filter((step) => line === undefined || step.line === line);
      this.tracing = steps && trace(steps, board);
    }
    return this.tracing;
  }
}

const CHEVRON = new Path2D("M-.66 -.24L-.42 0L-.66 .24");
const BUMP = new Path2D("M.62 -.36V.36M.44 -.3L.26 -.44M.44 .3L.26 .44");
const PAUSE = new Path2D("M-.1 -.14V.14M.1 -.14V.14");
const CROSS = new Path2D("M-.42 -.42L.42 .42M.42 -.42L-.42 .42");

export function drawTrail(pen: Pen, { tracks }: Tracing): void {
  const width = pen.sized(0.09, 1.2, 3);
  // Beside the route rather than under it, so that both show where they agree.
  pen.at([0.3, 0.3], 1, () => pen.stroke(tracks, { colour: pen.theme.trail, width, dash: [0.25, 0.25], alpha: 0.6 }));
}

export function drawTracks(pen: Pen, { tracks }: Tracing, lit: boolean): void {
  const colour = pen.theme.route;
  if (lit) pen.stroke(tracks, { colour, width: 0.8, alpha: 0.25 });
  pen.stroke(tracks, { colour, width: pen.sized(lit ? 0.2 : 0.13, 1.5, 7), alpha: lit ? 1 : 0.6 });
}

export function drawSigns(pen: Pen, { signs }: Tracing, lit: boolean): void {
  for (const step of signs) drawSign(pen, step, lit);
}

/** A chevron for the way that a move went, a bar at the wall for a bump and a pause sign for a wait. */
export function drawSign(pen: Pen, { to, kind, facing }: Pick<Step, "to" | "kind" | "facing">, lit: boolean): void {
  const { route, danger, background } = pen.theme;
  const width = pen.sized(0.1, 1.2);
  const angle = angleOf(VECTORS[facing]);
  if (kind === "move") {
    pen.at(to, 1, () => pen.stroke(CHEVRON, { colour: route, width, alpha: lit ? 1 : 0.7 }), angle);
  } else if (kind === "bump") {
    pen.at(to, 1, () => pen.strokeClear(BUMP, { colour: danger, width: width * 1.4 }), angle);
  } else {
    pen.fill(circle(to, 0.36), background);
    pen.stroke(circle(to, 0.36), { colour: route, width: width * (lit ? 1.2 : 0.8) });
    pen.at(to, 1, () => pen.stroke(PAUSE, { colour: route, width }));
  }
}

/** A cross on a disc: the place where a life ended. */
export function drawCross(pen: Pen, place: Point, colour: string, radius = pen.sized(0.46, 6, 18)): void {
  pen.at(place, radius, () => {
    pen.fill(circle([0, 0], 1.15), pen.theme.background);
    pen.fill(circle([0, 0], 1), colour);
    pen.stroke(CROSS, { colour: pen.theme.background, width: 0.28 });
  });
}

export function drawCaptures(pen: Pen, { signs }: Tracing): void {
  for (const { to, caught } of signs) {
    if (caught) drawCross(pen, to, caught.by ? pen.theme.inks[caught.by] : pen.theme.danger);
  }
}
