import type { Direction, Frame, GhostName, Point } from "../../api/messages";
import { angleOf, shifted, VECTORS } from "../model/geometry";
import type { Poses } from "../model/poses";
import { drawFruit } from "./fruit";
import { drawGhost } from "./ghost";
import { circle, type Pen } from "./pen";
import { FACE_INK } from "./theme";

export function characterRadius(pen: Pen): number {
  return pen.view.tile > 30 ? 0.54 : pen.sized(0.68, 6);
}

/** Pac-Man of radius 1 at the origin. */
export function drawPac(pen: Pen, facing: Direction, mouth: number, colour = pen.theme.pac): void {
  const gape = 0.06 + mouth * 0.56;
  const shape = new Path2D("M-.12 0");
  shape.arc(0, 0, 0.94, gape, -gape);
  shape.closePath();
  const draw = () => {
    if (facing === "left") pen.context.scale(1, -1);
    pen.stroke(shape, { colour: pen.theme.outline, width: 0.16 });
    pen.fill(shape, colour);
    pen.fill(circle([-0.42, -0.02], 0.19), "#ff9d4d", 0.6);
    pen.fill(circle([0.02, -0.5], 0.18), FACE_INK);
    pen.fill(circle([0.07, -0.56], 0.06), "#ffffff");
  };
  pen.at([0, 0], 1, draw, angleOf(VECTORS[facing]));
}

export interface CastOptions {
  /** Ghosts whose next move gets an arrow. */
  arrows: (name: GhostName) => boolean;
  /** Whether a flashing ghost is in the pale half of its flash. */
  pale: boolean;
}

export function drawCharacters(pen: Pen, frame: Frame, poses: Poses, { arrows, pale }: CastOptions): void {
  const radius = characterRadius(pen);
  for (const { at } of [poses.pac, ...poses.ghosts]) pen.labels.keepClear(at, radius);
  const { fruit } = frame;
  if (fruit && poses.fruit) throughTunnels(pen, poses.fruit, radius, () => drawFruit(pen, fruit.name));
  throughTunnels(pen, poses.pac.at, radius, () => {
    // A route's signs would otherwise show in his mouth, like teeth.
    pen.fill(circle([0, 0], 0.8), pen.theme.background);
    drawPac(pen, poses.pac.facing, poses.pac.mouth);
  });
  for (const { at, ghost } of poses.ghosts.toReversed()) {
    throughTunnels(pen, at, radius, () => {
      drawGhost(pen, ghost, { beat: poses.beat, pale: pale && ghost.flashing === true });
      if (ghost.heading) drawWake(pen, ghost.heading, pen.theme.inks[ghost.name]);
      if (!ghost.next || !arrows(ghost.name)) return;
      const heading = VECTORS[ghost.next];
      const tip = shifted([0, 0], heading, ghost.next === "up" ? 2 : 1.7);
      pen.arrowhead(tip, heading, 0.68, pen.theme.inks[ghost.name]);
    });
  }
}

const WAKE = new Path2D("M-1.75 -.4L-1.4 0L-1.75 .4M-2.3 -.4L-1.95 0L-2.3 .4");

/** Chevrons behind a ghost, which show the way it came. */
function drawWake(pen: Pen, heading: Direction, colour: string): void {
  pen.at([0, 0], 1, () => pen.strokeClear(WAKE, { colour, width: 0.18 }), angleOf(VECTORS[heading]));
}

/** Someone halfway through a tunnel is drawn at both of its mouths, cut off at the board's edge. */
function throughTunnels(pen: Pen, place: Point, radius: number, draw: () => void): void {
  const { width, height } = pen.view.board;
  const across = (at: number, span: number) => (at < 0 ? span : at > span - 1 ? -span : 0);
  const jump: Point = [across(place[0], width), across(place[1], height)];
  if (jump[0] === 0 && jump[1] === 0) {
    pen.at(place, radius, draw);
    return;
  }
  const board = new Path2D();
  board.rect(-0.5, -0.5, width, height);
  pen.at([0, 0], 1, () => {
    pen.context.clip(board);
    pen.at(place, radius, draw);
    pen.at(shifted(place, jump), radius, draw);
  });
}
