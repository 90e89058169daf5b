import type { GhostName, Point } from "../../api/messages";
import { distance, onBoard, shifted } from "../model/geometry";
import { coordinates, ghostLetter } from "../words/names";
import { characterRadius } from "./characters";
import { circle, type Pen, polyline } from "./pen";

const CROSSHAIR = new Path2D("M-.74 0a.74 .74 0 1 1 0 .001M0 -1.15V-.4M0 1.15V.4M-1.15 0H-.4M1.15 0H.4");
const DIAMOND = new Path2D("M0 -.95L.95 0L0 .95L-.95 0Z");

/** Each ghost's letter has its own corner of the mark, so that two marks on one tile can both be read. */
const LETTER_CORNERS: Record<GhostName, Point> = { blinky: [1, -1], pinky: [-1, -1], inky: [1, 1], clyde: [-1, 1] };

function markRadius(pen: Pen): number {
  return pen.sized(0.52, 7, 20);
}

export function drawCrosshair(pen: Pen, place: Point, radius: number, colour: string, weight = 1): void {
  pen.at(place, radius, () => pen.strokeClear(CROSSHAIR, { colour, width: 0.2 * weight }));
}

export function drawDiamond(pen: Pen, place: Point, radius: number, colour: string, weight = 1): void {
  pen.at(place, radius, () => {
    pen.fill(DIAMOND, colour, 0.3 * weight);
    pen.strokeClear(DIAMOND, { colour, width: 0.15 * weight });
  });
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
  const colour = pen.theme.inks[name];
  const radius = onPac ? characterRadius(pen) * (name === "clyde" ? 2 : 1.7) : markRadius(pen);
  const at = onPac ? place : visiblePlace(pen, from, place);
  (kind === "target" ? drawCrosshair : drawDiamond)(pen, at, radius, colour, markRadius(pen) / radius);
  if (onPac || onBoard(place, pen.view.board)) {
    const tag = pen.sized(0.3, 5.5, 8);
    const corner = shifted(at, LETTER_CORNERS[name], radius * 0.5 + tag * 0.8);
    const inView = pen.view.keptInside(corner, tag / pen.px);
    pen.fill(circle(inView, tag), colour);
    pen.text(ghostLetter(name), inView, tag * 1.55, pen.theme.background, 800);
    return;
  }
  const inwards: Point = [at[0] < pen.view.board.width / 2 ? 1 : -1, 0];
  const words = `${ghostLetter(name)} ${coordinates(place)}`;
  pen.labelBeside(words, at, inwards, radius * 1.3, colour);
  const beyond = distance(at, place);
  if (beyond > 0) {
    const heading: Point = [(place[0] - at[0]) / beyond, (place[1] - at[1]) / beyond];
    pen.arrowhead(shifted(at, heading, radius * 0.75), heading, radius * 1.2, colour);
  }
}
