import type { Point } from "../../api/messages";
import { angleOf, type Size } from "../model/geometry";
import { Labels } from "./labels";
import type { Theme } from "./theme";
import type { Viewport } from "./viewport";

export const FONT = 'ui-rounded, system-ui, "Segoe UI", Roboto, sans-serif';

export interface Stroke {
  colour: string;
  /** In tiles, like the dashes. */
  width: number;
  dash?: number[];
  alpha?: number;
}

/** Gives a canvas one pixel per pixel of the screen, and returns its cleared context in CSS pixels. */
export function sharpContext(
  canvas: HTMLCanvasElement,
  size: Size,
  density = devicePixelRatio,
): CanvasRenderingContext2D {
  const width = Math.max(1, Math.round(size.width * density));
  const height = Math.max(1, Math.round(size.height * density));
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas");
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, size.width, size.height);
  context.lineCap = "round";
  context.lineJoin = "round";
  return context;
}

export function polyline(...points: Point[]): Path2D {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  return path;
}

export function circle([x, y]: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function square([x, y]: Point, side: number): Path2D {
  const path = new Path2D();
  path.roundRect(x - side / 2, y - side / 2, side, side, side / 5);
  return path;
}

const ARROWHEAD = new Path2D("M0 0L-1 -.62L-.78 0L-1 .62Z");

/** Draws in tiles, with each tile's centre at its whole coordinates. */
export class Pen {
  /** One CSS pixel, in tiles. */
  readonly px: number;
  readonly labels = new Labels(this);

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: Viewport,
    readonly theme: Theme,
  ) {
    this.px = 1 / view.tile;
    context.translate(...view.pixelOf([0, 0]));
    context.scale(view.tile, view.tile);
  }

  /** A length in tiles, kept between two lengths in pixels so that it reads on mazes of any size. */
  sized(tiles: number, leastPixels: number, mostPixels = Number.POSITIVE_INFINITY): number {
    return Math.min(Math.max(tiles, leastPixels * this.px), mostPixels * this.px);
  }

  /** Runs `draw` with the origin moved to a place, scaled and turned. */
  at(place: Point, scale: number, draw: () => void, angle = 0): void {
    this.context.save();
    this.context.translate(...place);
    this.context.scale(scale, scale);
    this.context.rotate(angle);
    draw();
    this.context.restore();
  }

  faded(alpha: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha *= alpha;
    draw();
    this.context.globalAlpha = before;
  }

  fill(path: Path2D, colour: string, alpha = 1): void {
    this.context.fillStyle = colour;
    this.faded(alpha, () => this.context.fill(path));
  }

  stroke(path: Path2D, { colour, width, dash = [], alpha = 1 }: Stroke): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dash);
    this.faded(alpha, () => this.context.stroke(path));
  }

  /** A stroke with a rim of background, which keeps it clear of walls and dots. */
  strokeClear(path: Path2D, stroke: Stroke): void {
    this.stroke(path, { colour: this.theme.background, width: stroke.width * 2.2, alpha: 0.8 });
    this.stroke(path, stroke);
  }

  arrowhead(tip: Point, heading: Point, length: number, colour: string): void {
    const draw = () => {
      this.stroke(ARROWHEAD, { colour: this.theme.background, width: 0.3 });
      this.fill(ARROWHEAD, colour);
    };
    this.at(tip, length, draw, angleOf(heading));
  }

  /** Centred text of a height in the current units. Glyphs are laid out large, since tiny fonts are spaced badly. */
  text(words: string, place: Point, height: number, colour: string, weight = 700): void {
    this.at(place, height / 20, () => {
      this.context.font = `${weight} 20px ${FONT}`;
      this.context.textAlign = "center";
      this.context.fillStyle = colour;
      this.context.fillText(words, 0, 7.2);
    });
  }

  textWidth(words: string, height: number): number {
    this.context.font = `700 20px ${FONT}`;
    return (this.context.measureText(words).width / 20) * height;
  }
}
