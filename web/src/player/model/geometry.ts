import type { Board, Direction, Point } from "../../api/messages";

export interface Size {
  width: number;
  height: number;
}

export const DIRECTIONS: readonly Direction[] = ["up", "left", "down", "right"];

export const VECTORS: Record<Direction, Point> = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };

export function sizeOf(board: Board): Size {
  return { width: board.maze[0]?.length ?? 0, height: board.maze.length };
}

export function placeOf(thing: { x: number; y: number }): Point {
  return [thing.x, thing.y];
}

export function samePlace(a: Point | undefined, b: Point | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

export function shifted([x, y]: Point, [dx, dy]: Point, times = 1): Point {
  return [x + dx * times, y + dy * times];
}

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

export function angleOf([dx, dy]: Point): number {
  return Math.atan2(dy, dx);
}

export function onBoard([x, y]: Point, size: Size): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

/** The shortest way from one tile to another, which may lead out of one edge and in at the opposite one. */
export function shortestHop(from: Point, to: Point, size: Size): Point {
  const wrap = (change: number, span: number) =>
    Math.abs(change) > span / 2 ? change - Math.sign(change) * span : change;
  return [wrap(to[0] - from[0], size.width), wrap(to[1] - from[1], size.height)];
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function tileKey([x, y]: Point): string {
  return `${x},${y}`;
}
