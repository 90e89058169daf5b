import type { Point } from "../../api/messages";
import { between, clamp, onBoard, type Size } from "../model/geometry";

const LARGEST_TILE = 64;
const AXIS_ROOM = 17;
const EDGE_ROOM = 7;

/** How a board sits in a canvas. Tile places are their centres; everything else is in CSS pixels. */
export class Viewport {
  readonly tile: number;
  /** The board's top left corner. */
  readonly left: number;
  readonly top: number;

  constructor(
    readonly board: Size,
    readonly canvas: Size,
    axes: boolean,
  ) {
    const before = axes ? AXIS_ROOM : 0;
    const after = axes ? EDGE_ROOM : 0;
    const across = canvas.width - before - after;
    const down = canvas.height - before - after;
    this.tile = clamp(Math.min(across / board.width, down / board.height), 1, LARGEST_TILE);
    this.left = before + (across - this.tile * board.width) / 2;
    this.top = before + (down - this.tile * board.height) / 2;
  }

  /** The canvas height at which a board fills this width. */
  static heightFor(board: Size, width: number, axes: boolean): number {
    const room = axes ? AXIS_ROOM + EDGE_ROOM : 0;
    return Math.ceil(Math.min((width - room) / board.width, LARGEST_TILE) * board.height + room);
  }

  pixelOf([x, y]: Point): Point {
    return [this.left + (x + 0.5) * this.tile, this.top + (y + 0.5) * this.tile];
  }

  placeAt([x, y]: Point): Point {
    return [(x - this.left) / this.tile - 0.5, (y - this.top) / this.tile - 0.5];
  }

  tileAt(pixel: Point): Point | undefined {
    const [x, y] = this.placeAt(pixel);
    const tile: Point = [Math.floor(x + 0.5), Math.floor(y + 0.5)];
    return onBoard(tile, this.board) ? tile : undefined;
  }

  /** The nearest place that is at least so many pixels inside the canvas. */
  keptInside(place: Point, marginX: number, marginY = marginX): Point {
    const [x, y] = this.pixelOf(place);
    return this.placeAt([
      clamp(x, marginX, this.canvas.width - marginX),
      clamp(y, marginY, this.canvas.height - marginY),
    ]);
  }

  /** `to` itself if the canvas has room for it, else the last visible place on the straight way there. */
  lastVisible(from: Point, to: Point, margin: number): Point {
    if (onBoard(to, this.board)) return to;
    const edge = this.keptInside(to, margin);
    const reach = (axis: 0 | 1) =>
      Math.abs(edge[axis] - to[axis]) < 1e-6 || to[axis] === from[axis]
        ? 1
        : (edge[axis] - from[axis]) / (to[axis] - from[axis]);
    const share = clamp(Math.min(reach(0), reach(1)), 0, 1);
    return share === 1 ? to : between(from, to, share);
  }
}
