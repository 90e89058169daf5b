import type { Point } from "../../api/messages";
import { VECTORS } from "../model/geometry";
import type { Pen } from "./pen";

export const AROUND = [VECTORS.up, VECTORS.down, VECTORS.right, VECTORS.left];

interface Box {
  centre: Point;
  size: Point;
}

export interface LabelLook {
  colour: string;
  /** Filled with the colour, rather than lettered in it. */
  solid?: boolean;
  /** Unit vectors from the place to where the label may go, best first. Without any it sits on the place. */
  sides?: readonly Point[];
  /** Between the place and the label's near edge, in tiles. */
  gap?: number;
}

/** Words on small plates, which stay on the canvas and keep clear of each other where they can. */
export class Labels {
  private readonly taken: Box[] = [];

  constructor(private readonly pen: Pen) {}

  keepClear(centre: Point, radius: number): void {
    this.taken.push({ centre, size: [2 * radius, 2 * radius] });
  }

  add(words: string, place: Point, { colour, solid = false, sides = [[0, 0]], gap = 0 }: LabelLook): void {
    const { pen } = this;
    const letters = pen.sized(0.66, 10.5, 15);
    const width = pen.textWidth(words, letters) + 0.7 * letters;
    const height = letters * 1.4;
    const box = sides
      .map(([dx, dy]): Box => {
        const wanted: Point = [place[0] + dx * (gap + width / 2), place[1] + dy * (gap + height / 2)];
        return {
          centre: pen.view.keptInside(wanted, width / pen.px / 2 + 1, height / pen.px / 2 + 1),
          size: [width, height],
        };
      })
      .reduce((best, other) => (this.covered(other) < this.covered(best) ? other : best));
    this.taken.push(box);

    const plate = new Path2D();
    plate.roundRect(box.centre[0] - width / 2, box.centre[1] - height / 2, width, height, height / 3);
    pen.fill(plate, solid ? colour : pen.theme.background, solid ? 1 : 0.92);
    pen.stroke(plate, { colour, width: pen.px });
    pen.text(words, box.centre, letters, solid ? pen.theme.background : colour);
  }

  private covered(box: Box): number {
    const overlap = (other: Box, axis: 0 | 1) =>
      Math.max(0, (box.size[axis] + other.size[axis]) / 2 - Math.abs(box.centre[axis] - other.centre[axis]));
    return this.taken.reduce((area, other) => area + overlap(other, 0) * overlap(other, 1), 0);
  }
}
