import type { Ghost, GhostName, Point } from "../../api/messages";
import { shifted, VECTORS } from "../model/geometry";
import { ghostLetter } from "../words/names";
import { circle, type Pen } from "./pen";
import { FACE_INK } from "./theme";

/** Horns, a bow, an aerial and round ears: each ghost can be told by its outline, even when it is blue. */
const HEADGEAR: Record<GhostName, Path2D> = {
  blinky: new Path2D(
    "M-.78 -.4Q-1.02 -.85 -.8 -1.25Q-.62 -.92 -.25 -.82ZM.78 -.4Q1.02 -.85 .8 -1.25Q.62 -.92 .25 -.82Z",
  ),
  pinky: new Path2D("M0 -.92Q-.5 -1.5 -.66 -1.2Q-.78 -.8 0 -.8Q.78 -.8 .66 -1.2Q.5 -1.5 0 -.92Z"),
  inky: new Path2D("M-.07 -.8V-1.08A.2 .2 0 1 1 .07 -1.08V-.8Z"),
  clyde: new Path2D("M-.98 -.74a.32 .32 0 1 1 0 .01ZM.34 -.74a.32 .32 0 1 1 0 .01Z"),
};
const WORRIED_MOUTH = new Path2D("M-.42 .5Q-.28 .26 -.14 .44T.14 .44T.42 .5");
const WHITE = "#ffffff";

/** A drop with a flared hem, which sways as the ghost moves. */
function body(beat: number): Path2D {
  const sway = Math.sin(beat * 2 * Math.PI) * 0.09;
  const path = new Path2D("M-.92 .74Q-.8 .3 -.82 -.08A.82 .82 0 0 1 .82 -.08Q.8 .3 .92 .74");
  for (const x of [0.92, 0.307, -0.307]) path.quadraticCurveTo(x - 0.307 + sway, 1.2, x - 0.613, 0.74);
  path.closePath();
  return path;
}

export interface GhostLook {
  beat: number;
  /** The pale half of a flash, near the end of a fright. */
  pale: boolean;
}

/** A ghost of radius 1 at the origin. */
export function drawGhost(
  pen: Pen,
  ghost: Pick<Ghost, "name" | "state" | "next" | "heading" | "blue">,
  { beat, pale }: GhostLook,
): void {
  const { theme } = pen;
  const shapes = [HEADGEAR[ghost.name], body(beat)];
  const frightened = ghost.state === "frightened" || Boolean(ghost.blue);
  const colour = frightened ? (pale ? WHITE : theme.frightened) : theme.ghosts[ghost.name];
  if (ghost.state === "eaten") {
    for (const shape of shapes) {
      pen.stroke(shape, { colour: theme.inks[ghost.name], width: 0.09, dash: [0.1, 0.2], alpha: 0.8 });
    }
  } else {
    for (const shape of shapes) pen.stroke(shape, { colour: theme.outline, width: 0.16 });
    for (const shape of shapes) pen.fill(shape, colour);
  }
  const gaze = ghost.next ?? ghost.heading;
  drawEyes(pen, gaze ? VECTORS[gaze] : [0, 0], frightened);
  if (frightened) pen.stroke(WORRIED_MOUTH, { colour: pale ? FACE_INK : WHITE, width: 0.13 });
  else
    pen.text(ghostLetter(ghost.name), [0, 0.5], 0.74, ghost.state === "eaten" ? theme.inks[ghost.name] : FACE_INK, 800);
}

function drawEyes(pen: Pen, gaze: Point, frightened: boolean): void {
  for (const side of [-0.34, 0.34]) {
    const eye = shifted([side, -0.22], gaze, 0.07);
    pen.fill(circle(eye, 0.3), WHITE);
    pen.stroke(circle(eye, 0.3), { colour: FACE_INK, width: 0.04, alpha: 0.5 });
    pen.fill(circle(shifted(eye, gaze, 0.14), frightened ? 0.11 : 0.17), FACE_INK);
  }
}
