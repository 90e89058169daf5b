import type { Board, Point } from "../../api/messages";
import { shifted, sizeOf } from "../model/geometry";
import type { Morsel } from "../model/stage";
import { circle, type Pen, polyline } from "./pen";
import { drawRubbish } from "./rubbish";
import { WALL_INSET, wallOutlines } from "./walls";

/** The part of a board that never moves: a grid to count on, walls, doors and any rubbish. */
export function drawBoard(pen: Pen, board: Board): void {
  const { width, height } = sizeOf(board);
  const { theme } = pen;
  const grid = new Path2D();
  for (let x = 0.5; x < width - 1; x++) grid.addPath(polyline([x, 0], [x, height - 1]));
  for (let y = 0.5; y < height - 1; y++) grid.addPath(polyline([0, y], [width - 1, y]));
  pen.stroke(grid, { colour: theme.grid, width: pen.px });

  const reach = 0.5 + WALL_INSET;
  board.maze.forEach((row, y) => {
    for (const { index: x } of row.matchAll(/-/g)) {
      pen.stroke(polyline([x - reach, y], [x + reach, y]), { colour: theme.door, width: 0.14 });
    }
  });

  const walls = wallOutlines(width, height, ([x, y]) => board.maze[y]?.[x] === "#");
  pen.fill(walls, theme.wall);
  pen.stroke(walls, { colour: theme.wallRim, width: pen.sized(0.09, 1, 3) });
  for (const [x, y, byte] of board.garbled ?? []) drawRubbish(pen, [x, y], byte);
}

export function drawFood(pen: Pen, food: Morsel[]): void {
  const dots = new Path2D();
  const radius = pen.sized(0.12, 1.2);
  for (const { tile, kind } of food) {
    if (kind === "dot") {
      dots.moveTo(tile[0] + radius, tile[1]);
      dots.arc(...tile, radius, 0, 2 * Math.PI);
    } else {
      pen.fill(circle(tile, 0.5), pen.theme.dot, 0.2);
      pen.fill(circle(tile, 0.33), pen.theme.dot);
    }
  }
  pen.fill(dots, pen.theme.dot);
}

const AXIS_GAP_PIXELS = 8;

function axisPlaces(pen: Pen, [x, y]: Point): [column: Point, row: Point] {
  const [left, top] = pen.view.placeAt(shifted(pen.view.corner, [1, 1], -AXIS_GAP_PIXELS));
  return [
    [x, top],
    [left, y],
  ];
}

/** Wipes what a close-up has drawn where the tile numbers go. */
export function clearMargins({ context, view, px }: Pen): void {
  const origin = view.placeAt([0, 0]);
  context.clearRect(...origin, view.corner[0] * px, view.canvas.height * px);
  context.clearRect(...origin, view.canvas.width * px, view.corner[1] * px);
}

/** Column numbers along the top and row numbers down the left, as many as fit. */
export function drawAxes(pen: Pen): void {
  const { board, tile, centre } = pen.view;
  const every = tile >= 14.5 ? 1 : tile >= 8.5 ? 2 : 5;
  const write = (n: number, place: Point) => pen.text(`${n}`, place, pen.sized(0.5, 9, 12), pen.theme.quietText, 500);
  for (let x = 0; x < board.width; x += every)
    if (!pen.view.cropsOut([x, centre[1]])) write(x, axisPlaces(pen, [x, 0])[0]);
  for (let y = 0; y < board.height; y += every)
    if (!pen.view.cropsOut([centre[0], y])) write(y, axisPlaces(pen, [0, y])[1]);
}

export function lightAxes(pen: Pen, tile: Point): void {
  const [column, row] = axisPlaces(pen, tile);
  const guides = polyline(column, tile, row);
  pen.stroke(guides, { colour: pen.theme.text, width: pen.px, alpha: 0.25 });
  pen.labels.add(`${tile[0]}`, column, { colour: pen.theme.text, solid: true });
  pen.labels.add(`${tile[1]}`, row, { colour: pen.theme.text, solid: true });
}
