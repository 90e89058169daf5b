import type { Frame, GoalItem, Mark, Point } from "../../api/messages";
import { placeOfEvent } from "../model/events";
import { placeOf, shifted, VECTORS } from "../model/geometry";
import type { Poses } from "../model/poses";
import { coordinates } from "../words/names";
import { characterRadius } from "./characters";
import { AROUND } from "./labels";
import { circle, type Pen, square } from "./pen";
import { drawCross } from "./routes";

const FLAG = new Path2D("M-.2 .34V-.34L.3 -.14L-.2 .06");
const CROSSED_OUT = new Path2D("M-.43 -.43L.43 .43M.43 -.43L-.43 .43");
const U_TURN = new Path2D("M.38 .5V-.12A.36 .36 0 0 0 -.34 -.12V.45M-.62 .16L-.34 .48L-.06 .16");
const BURST = new Path2D(
  Array.from({ length: 10 }, (_, i) => {
    const [x, y] = [Math.cos((i * Math.PI) / 5), Math.sin((i * Math.PI) / 5)];
    return `M${x * 1.45} ${y * 1.45}L${x * 1.95} ${y * 1.95}`;
  }).join(""),
);

export function drawFlag(pen: Pen, tile: Point): void {
  const { goal, background } = pen.theme;
  pen.at(tile, pen.sized(1, 11), () => {
    pen.fill(square([0, 0], 1.14), background);
    pen.fill(square([0, 0], 1.14), goal, 0.2);
    pen.stroke(square([0, 0], 1.14), { colour: goal, width: 0.09 });
    pen.fill(FLAG, goal);
    pen.stroke(FLAG, { colour: goal, width: 0.09 });
  });
}

export function drawKeepOff(pen: Pen, tile: Point): void {
  pen.at(tile, pen.sized(1, 11), () => {
    pen.fill(square([0, 0], 1), pen.theme.danger, 0.15);
    pen.stroke(square([0, 0], 1), { colour: pen.theme.danger, width: 0.08 });
    pen.stroke(CROSSED_OUT, { colour: pen.theme.danger, width: 0.08 });
  });
}

export function drawGoals(pen: Pen, goals: readonly GoalItem[]): void {
  for (const { tile, avoid } of goals) if (tile) (avoid ? drawKeepOff : drawFlag)(pen, tile);
}

/** The tiles that the learner's code marked, one path for each colour. */
export function drawMarks(pen: Pen, marks: readonly Mark[]): void {
  const paths = new Map<string, Path2D>();
  for (const { x, y, colour = "" } of marks) {
    const path = paths.get(colour) ?? new Path2D();
    path.rect(x - 0.42, y - 0.42, 0.84, 0.84);
    paths.set(colour, path);
  }
  for (const [colour, path] of paths) {
    pen.fill(path, CSS.supports("color", colour) ? colour : pen.theme.text, 0.6);
    // The rim shows a mark whose colour is as dark as the floor.
    pen.stroke(path, { colour: pen.theme.text, width: pen.px, alpha: 0.35 });
  }
}

export function drawUTurn(pen: Pen, place: Point, radius: number, colour: string): void {
  pen.at(place, radius, () => {
    pen.fill(circle([0, 0], 1), pen.theme.text);
    pen.stroke(circle([0, 0], 1), { colour, width: 0.24 });
    pen.stroke(U_TURN, { colour: pen.theme.background, width: 0.22 });
  });
}

/** What happened in a frame, shown where it happened. */
export function drawEvents(pen: Pen, frame: Frame, poses: Poses): void {
  const radius = characterRadius(pen);
  for (const event of frame.events ?? []) {
    const place = placeOfEvent(event, frame);
    const ghost = poses.ghosts.find((pose) => pose.ghost.name === event.ghost);
    if (event.type === "reversal" && ghost && !pen.view.cropsOut(ghost.at)) {
      const badge = pen.view.keptInside(shifted(ghost.at, [1.35, -1.5], radius), 9);
      drawUTurn(pen, badge, pen.sized(0.48, 7.5, 14), pen.theme.inks[ghost.ghost.name]);
    } else if (event.type === "caught" || event.type === "death") {
      pen.at(place, radius, () => pen.strokeClear(BURST, { colour: pen.theme.pac, width: 0.2 }));
      if (event.type === "death") drawCross(pen, place, pen.theme.danger);
    } else if ((event.type === "ghost-eaten" || event.type === "fruit-eaten") && event.points) {
      pen.labels.add(`+${event.points}`, place, {
        colour: pen.theme.goal,
        solid: true,
        sides: AROUND,
        gap: radius * 1.2,
      });
    } else if (event.type === "bump") {
      const wall = shifted(placeOf(frame.pac), VECTORS[frame.pac.facing], radius * 1.25);
      pen.at(wall, radius * 0.3, () => pen.strokeClear(BURST, { colour: pen.theme.danger, width: 0.45 }));
    }
  }
}

/** A frame round the tile under the pointer or the keyboard's cursor, with its coordinates and any note. */
export function drawCursor(pen: Pen, tile: Point, note: string): void {
  pen.strokeClear(square(tile, 1.06), { colour: pen.theme.text, width: 1.5 * pen.px });
  const side = tile[1] < 2 ? VECTORS.down : VECTORS.up;
  pen.labels.add(`${coordinates(tile)}${note}`, tile, { colour: pen.theme.text, sides: [side], gap: 0.75 });
}

export function drawAnswer(pen: Pen, tile: Point): void {
  pen.fill(square(tile, 1), pen.theme.text);
  pen.text("?", tile, 0.85, pen.theme.background, 800);
}
