import type { Point } from "../../api/messages";
import { clamp, type Size, samePlace, shifted } from "../model/geometry";
import { Viewport } from "./viewport";

/** Tiles smaller than this, in pixels, cannot be told apart or counted. */
const SMALLEST_READABLE_TILE = 10;
const CLOSE_UP_TILE = 18;
/** A maze no larger than the cabinet's is always shown whole, even on a phone. */
const LARGEST_ALWAYS_WHOLE = 32;
/** How far from the middle the subject may stray, as a share of the picture, before the camera moves. */
const SUBJECT_SLACK = 0.2;
const CURSOR_SLACK = 0.4;

/** Which part of a maze is on show. A large one is seen close up, and the camera follows the action. */
export class Camera {
  /** The learner asked for the whole maze, however small its tiles. */
  whole = false;
  /** Whether there was a choice of views when last asked for one. */
  canZoom = false;
  private centre: Point | undefined;
  private subject: Point | undefined;
  private cursor: Point | undefined;

  /** The camera follows only what has moved, so a view that was dragged stays until then. */
  view(board: Size, canvas: Size, subject: Point, cursor: Point | undefined): Viewport {
    const fitted = new Viewport(board, canvas, true);
    this.canZoom = fitted.tile < SMALLEST_READABLE_TILE && Math.max(board.width, board.height) > LARGEST_ALWAYS_WHOLE;
    if (!this.canZoom || this.whole) {
      this.centre = undefined;
      return fitted;
    }
    const closeUp = (centre: Point) => new Viewport(board, canvas, true, { centre, tile: CLOSE_UP_TILE });
    let centre = this.centre ?? subject;
    if (!samePlace(subject, this.subject)) centre = drawnTowards(centre, subject, canvas, SUBJECT_SLACK);
    if (cursor && !samePlace(cursor, this.cursor) && closeUp(centre).cropsOut(cursor)) {
      centre = drawnTowards(centre, cursor, canvas, CURSOR_SLACK);
    }
    const view = closeUp(centre);
    this.centre = view.centre;
    this.subject = subject;
    this.cursor = cursor;
    return view;
  }

  drag(pixels: Point): void {
    this.centre &&= shifted(this.centre, pixels, -1 / CLOSE_UP_TILE);
  }
}

function drawnTowards(centre: Point, place: Point, canvas: Size, slack: number): Point {
  const along = (axis: 0 | 1, pixels: number) => {
    const reach = (slack * pixels) / CLOSE_UP_TILE;
    return clamp(centre[axis], place[axis] - reach, place[axis] + reach);
  };
  return [along(0, canvas.width), along(1, canvas.height)];
}
