import type { Board, Direction, Explanation, Frame, GoalItem, Point } from "../api/messages";
import { drawAxes, drawBoard, drawFood } from "./draw/board";
import { characterRadius, drawPac } from "./draw/characters";
import { AROUND } from "./draw/labels";
import { drawGoals } from "./draw/markers";
import { Pen, sharpContext } from "./draw/pen";
import { drawCross, tracksOf } from "./draw/routes";
import { drawScene } from "./draw/scene";
import { PRINT, SCREEN } from "./draw/theme";
import { Viewport } from "./draw/viewport";
import { USUAL_OVERLAYS } from "./model/overlays";
import { posesIn } from "./model/poses";
import { Stage } from "./model/stage";

export interface PictureRoute {
  /** Tile after tile. Repeats, tunnels and jumps are all fine. */
  tiles: readonly Point[];
  colour?: string;
  /** Below 1, routes that share a corridor add up to a brighter line. */
  opacity?: number;
}

export interface PictureMark {
  tile: Point;
  /** A cross where a life ended, a plate that holds the label, or one more Pac-Man. */
  kind: "cross" | "label" | "pac";
  label?: string;
  colour?: string;
  facing?: Direction;
}

export interface MazePicture {
  board: Board;
  /** In CSS pixels. Without a height, the picture is as high as the maze needs. */
  width: number;
  height?: number;
  /** Who stands where. */
  characters?: Pick<Frame, "pac"> & Partial<Frame>;
  /** Draws the characters' `next`, `target` and `aim` as the player does. */
  targets?: boolean;
  /** One ghost's construction and candidate tiles, as for an answer key. */
  explanation?: Explanation;
  goals?: readonly GoalItem[];
  routes?: readonly PictureRoute[];
  marks?: readonly PictureMark[];
  /** Numbers the columns and rows. */
  axes?: boolean;
  theme?: "screen" | "print";
}

const PRINT_DENSITY = 3;

/**
 * Draws a still maze and gives the canvas its CSS width. The caller adds the text alternative.
 * The viewport that comes back turns pixels into tiles and tiles into pixels.
 */
export function drawMazePicture(canvas: HTMLCanvasElement, picture: MazePicture): Viewport {
  const { width, axes = false, characters, goals = [] } = picture;
  const stage = new Stage(picture.board);
  const size = { width, height: picture.height ?? Viewport.heightFor(stage.size, width, axes) };
  const printed = picture.theme === "print";
  const theme = printed ? PRINT : SCREEN;
  const context = sharpContext(canvas, size, printed ? PRINT_DENSITY : devicePixelRatio);
  canvas.style.width = `${width}px`;
  canvas.style.maxWidth = "100%";
  context.fillStyle = theme.background;
  context.fillRect(0, 0, size.width, size.height);

  const pen = new Pen(context, new Viewport(stage.size, size, axes), theme);
  drawBoard(pen, picture.board);
  if (axes) drawAxes(pen);
  for (const { tiles, colour = theme.route, opacity = 1 } of picture.routes ?? []) {
    pen.stroke(tracksOf(tiles, stage.size), { colour, width: pen.sized(0.26, 1.5, 8), alpha: opacity });
  }
  if (characters) {
    const frame: Frame = { tick: 0, time: 0, mode: "chase", score: 0, ...characters };
    drawScene(pen, {
      frame,
      poses: posesIn(frame),
      food: stage.foodAt(0),
      goals,
      marks: frame.marks ?? [],
      overlays: new Set(picture.targets ? USUAL_OVERLAYS : []),
      picked: picture.explanation?.name,
      explanations: picture.explanation && [picture.explanation],
      pale: true,
    });
  } else {
    drawFood(pen, stage.foodAt(0));
    drawGoals(pen, goals);
  }
  for (const mark of picture.marks ?? []) drawPictureMark(pen, mark);
  return pen.view;
}

function drawPictureMark(pen: Pen, { tile, kind, label, colour, facing = "left" }: PictureMark): void {
  if (kind === "cross") drawCross(pen, tile, colour ?? pen.theme.danger);
  if (kind === "pac") pen.at(tile, characterRadius(pen), () => drawPac(pen, facing, 1, colour));
  if (!label) return;
  const placing = kind === "label" ? { solid: true } : { sides: AROUND, gap: characterRadius(pen) };
  pen.labels.add(label, tile, { colour: colour ?? pen.theme.text, ...placing });
}
