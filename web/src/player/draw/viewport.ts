import type { Point } from "../../api/messages";
import { between, clamp, onBoard, type Size } from "../model/geometry";

const LARGEST_TILE = 64;
const AXIS_ROOM = 17;
const EDGE_ROOM = 7;

/** A part of a board at a chosen size of tile, as near the middle of the canvas as the board's edges allow. */
export interface CloseUp {
  centre: Point;
  tile: number;
}

/** How a board sits in a canvas. Tile places are their centres; everything else is in CSS pixels. */
export class Viewport {
  readonly tile: number;
  /** The board's top left corner. */
  readonly left: number;
  readonly top: number;
  /** The place in the middle of the picture. */
  readonly centre: Point;
  /** Whether only a part of the board is on show. */
  readonly cropped: boolean;
  /** The pixel at which the picture of the board begins, inside the tile numbers. */
  readonly corner: Point;

  constructor(
    readonly board: Size,
    readonly canvas: Size,
    axes: boolean,
    closeUp?: CloseUp,
  ) {
    const before = axes ? AXIS_ROOM : 0;
    const after = axes ? EDGE_ROOM : 0;
    const across = canvas.width - before - after;
    const down = canvas.height - before - after;
    const tile = closeUp?.tile ?? clamp(Math.min(across / board.width, down / board.height), 1, LARGEST_TILE);
    const start = (room: number, tiles: number, centre: number | undefined) => {
      const spare = room - tile * tiles;
      // Whole pixels keep the walls sharp as they slide.
      return centre === undefined || spare >= 0
        ? spare / 2
        : Math.round(clamp(room / 2 - (centre + 0.5) * tile, spare, 0));
    };
    this.tile = tile;
    this.left = before + start(across, board.width, closeUp?.centre[0]);
    this.top = before + start(down, board.height, closeUp?.centre[1]);
    this.centre = this.placeAt([before + across / 2, before + down / 2]);
    this.cropped = closeUp !== undefined;
    this.corner = [Math.max(this.left, before), Math.max(this.top, before)];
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
    return this.shows(tile) ? tile : undefined;
  }

  shows(place: Point): boolean {
    return onBoard(place, this.board) && !this.cropsOut(place);
  }

  /** Whether a close-up leaves this place out. */
  cropsOut(place: Point): boolean {
    const [x, y] = this.pixelOf(place);
    return (
      this.cropped && (x < this.corner[0] || y < this.corner[1] || x > this.canvas.width || y > this.canvas.height)
    );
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
    if (this.shows(to) || this.cropsOut(from)) return to;
    const edge = this.keptInside(to, margin);
    const reach = (axis: 0 | 1) =>
      Math.abs(edge[axis] - to[axis]) < 1e-6 || to[axis] === from[axis]
        ? 1
        : (edge[axis] - from[axis]) / (to[axis] - from[axis]);
    const share = clamp(Math.min(reach(0), reach(1)), 0, 1);
    return share === 1 ? to : between(from, to, share);
  }
}
