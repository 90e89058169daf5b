import type { Candidate, Explanation, Point, Shape } from "../../api/messages";
import { between, distance, shifted, VECTORS } from "../model/geometry";
import { AROUND } from "./labels";
import { circle, type Pen, polyline, square } from "./pen";
import { tracksOf } from "./routes";
import { visiblePlace } from "./targets";

const NO_ENTRY = new Path2D("M-1 0a1 1 0 1 1 0 .001M-.7 .7L.7 -.7");

/** The tiles that a ghost is about to walk. */
export function drawComingPath(pen: Pen, from: Point, { name, path = [] }: Explanation): void {
  const tracks = tracksOf([from, ...path], pen.view.board);
  pen.stroke(tracks, { colour: pen.theme.inks[name], width: 0.5, alpha: 0.32 });
}

/** The arrows, circles and points that lead from Pac-Man to a ghost's aim. */
export function drawConstruction(pen: Pen, { name, shapes = [] }: Explanation): void {
  const colour = pen.theme.inks[name];
  for (const shape of shapes) drawShape(pen, shape, colour);
}

function drawShape(pen: Pen, shape: Shape, colour: string): void {
  const width = pen.sized(0.12, 2, 4);
  if (shape.kind === "circle") {
    pen.fill(circle(shape.from, shape.radius), colour, 0.09);
    pen.stroke(circle(shape.from, shape.radius), { colour, width: width * 0.75, dash: [width * 3, width * 2.5] });
  } else if (shape.kind === "point") {
    pen.strokeClear(circle(pen.view.keptInside(shape.from, 6), width), { colour, width: width * 1.6 });
  } else {
    const [from, to] = visibleEnds(pen, shape);
    const length = distance(from, to);
    if (length === 0) return;
    pen.strokeClear(polyline(from, between(to, from, Math.min(1, (width * 2) / length))), { colour, width });
    pen.arrowhead(to, [to[0] - from[0], to[1] - from[1]], width * 4.5, colour);
  }
}

function visibleEnds(pen: Pen, arrow: { from: Point; to: Point }): [Point, Point] {
  const from = pen.view.keptInside(arrow.from, 4);
  return [from, visiblePlace(pen, from, arrow.to)];
}

function labelShape(pen: Pen, shape: Shape, colour: string): void {
  if (!shape.label) return;
  if (shape.kind === "arrow") {
    const [from, to] = visibleEnds(pen, shape);
    const length = distance(from, to) || 1;
    const across: Point = [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
    const sides = [across, shifted([0, 0], across, -1)].sort((a, b) => a[1] - b[1]);
    pen.labels.add(shape.label, between(from, to, 0.5), { colour, sides, gap: 0.45 });
  } else if (shape.kind === "circle") {
    const outwards = shape.from[1] > pen.view.board.height / 2 ? VECTORS.up : VECTORS.down;
    pen.labels.add(shape.label, shifted(shape.from, outwards, shape.radius), { colour, sides: AROUND, gap: 0.2 });
  } else {
    pen.labels.add(shape.label, shape.from, { colour, sides: AROUND, gap: 0.9 });
  }
}

/** The tiles round a ghost: the winner solid with a tick, the others outlined, and forbidden ways barred. */
export function drawCandidates(pen: Pen, { name, candidates = [] }: Explanation): void {
  for (const candidate of candidates) {
    if (candidate.status !== "wall") drawCandidate(pen, candidate, pen.theme.inks[name]);
  }
}

function drawCandidate(pen: Pen, { tile, direction, status }: Candidate, ink: string): void {
  if (status === "back" || status === "no-up") {
    const sign = shifted(tile, VECTORS[direction], 0.15);
    pen.at(sign, pen.sized(0.3, 4.5), () => pen.strokeClear(NO_ENTRY, { colour: pen.theme.danger, width: 0.34 }));
    return;
  }
  const chosen = status === "chosen";
  const colour = chosen ? ink : pen.theme.text;
  pen.fill(square(tile, 0.9), colour, chosen ? 0.35 : 0.1);
  pen.stroke(square(tile, 0.9), { colour, width: pen.px * (chosen ? 2 : 1) });
}

/** Each candidate's squared distance just beyond its tile, then the construction's names wherever there is room. */
export function labelExplanation(pen: Pen, { name, candidates = [], shapes = [] }: Explanation): void {
  const ink = pen.theme.inks[name];
  for (const { tile, direction, status, distance: squared } of candidates) {
    const solid = status === "chosen";
    const words = [solid ? "✓" : "", squared ?? ""].join(" ").trim();
    const sides = [VECTORS[direction], ...AROUND];
    if (words) pen.labels.add(words, tile, { colour: solid ? ink : pen.theme.text, solid, sides, gap: 0.7 });
  }
  for (const shape of shapes) labelShape(pen, shape, ink);
}
