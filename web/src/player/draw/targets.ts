import type { GhostName, Point } from "../../api/messages";
import { distance, shifted, VECTORS } from "../model/geometry";
import { coordinates, ghostLetter } from "../words/names";
import { characterRadius } from "./characters";
import { circle, type Pen, polyline } from "./pen";

/** Each ghost's letter has its own corner of the mark, so that two marks on one tile can both be read. */
const LETTER_CORNERS: Record<GhostName, Point> = { blinky: [1, -1], pinky: [-1, -1], inky: [1, 1], clyde: [-1, 1] };

function markRadius(pen: Pen): number {
  return pen.sized(0.52, 7, 20);
}

/** `room` is the radius of whoever stands inside the mark, which then goes round them. */
export function drawCrosshair(pen: Pen, place: Point, radius: number, colour: string, room = 0): void {
  const ring = room || radius * 0.74;
  const [inner, outer] = [room || radius * 0.4, ring + radius * 0.41];
  const path = circle(place, ring);
  for (const way of Object.values(VECTORS))
    path.addPath(polyline(shifted(place, way, inner), shifted(place, way, outer)));
  pen.strokeClear(path, { colour, width: radius * (room ? 0.16 : 0.2) });
}

export function drawDiamond(pen: Pen, place: Point, radius: number, colour: string, room = 0): void {
  const path = polyline(...Object.values(VECTORS).map((way) => shifted(place, way, room * 1.3 || radius * 0.95)));
  path.closePath();
  if (!room) pen.fill(path, colour, 0.3);
  pen.strokeClear(path, { colour, width: radius * 0.15 });
}

/** Where a ghost's mark for a place is drawn: at the canvas's edge if the place lies beyond it. */
export function visiblePlace(pen: Pen, from: Point, place: Point): Point {
  return pen.view.lastVisible(from, place, markRadius(pen) / pen.px + 3);
}

export function drawTargetLine(pen: Pen, { name, from, place, onPac }: Wish): void {
  const width = pen.sized(0.11, 1.8, 3);
  pen.stroke(polyline(onPac ? place : visiblePlace(pen, from, place), from), {
    colour: pen.theme.inks[name],
    width,
    dash: [0.001, width * 2.6],
  });
}

export interface Wish {
  kind: "target" | "aim";
  name: GhostName;
  from: Point;
  place: Point;
  /** It lies on Pac-Man, so its mark goes round him. */
  onPac: boolean;
}

/** A crosshair for a target or a diamond for an aim. Off the board it also says where it really is. */
export function drawWish(pen: Pen, { kind, name, from, place, onPac }: Wish): void {
  if (pen.view.cropsOut(from) && pen.view.cropsOut(place)) return;
  const colour = pen.theme.inks[name];
  const radius = markRadius(pen);
  // Blinky and Clyde often both want Pac-Man, so their rings differ in size.
  const room = onPac ? characterRadius(pen) * (name === "clyde" ? 1.18 : 1.42) : 0;
  const at = onPac ? place : visiblePlace(pen, from, place);
  (kind === "target" ? drawCrosshair : drawDiamond)(pen, at, radius, colour, room);
  pen.labels.keepClear(at, radius);
  if (onPac || pen.view.shows(place)) {
    const tag = pen.sized(0.3, 5.5, 8);
    const corner = shifted(
      at,
      LETTER_CORNERS[name],
      onPac ? characterRadius(pen) + tag * 0.6 : radius * 0.5 + tag * 0.8,
    );
    const inView = pen.view.keptInside(corner, tag / pen.px);
    pen.fill(circle(inView, tag), colour);
    pen.text(ghostLetter(name), inView, tag * 1.55, pen.theme.background, 800);
    return;
  }
  const sides = at[0] < pen.view.centre[0] ? [VECTORS.right, VECTORS.left] : [VECTORS.left, VECTORS.right];
  const words = `${ghostLetter(name)} ${coordinates(place)}`;
  pen.labels.add(words, at, { colour, sides: [...sides, VECTORS.up, VECTORS.down], gap: radius * 1.3 });
  const beyond = distance(at, place);
  if (beyond > 0) {
    const heading: Point = [(place[0] - at[0]) / beyond, (place[1] - at[1]) / beyond];
    pen.arrowhead(shifted(at, heading, radius * 0.5), heading, radius * 0.85, colour);
  }
}
