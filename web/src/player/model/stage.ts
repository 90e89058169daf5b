import type { Board, Point } from "../../api/messages";
import { type Size, sizeOf, tileKey } from "./geometry";

export interface Morsel {
  tile: Point;
  kind: "dot" | "energizer";
  eatenAt: number;
}

/** One board for as long as it lasts. Food remembers when it was eaten, so any tick can be drawn at once. */
export class Stage {
  readonly size: Size;
  /** The same for boards that look the same without their food, as each run's and live path's mostly do. */
  readonly walls: string;
  private readonly food = new Map<string, Morsel>();

  constructor(
    readonly board: Board,
    readonly firstTick = 0,
  ) {
    this.size = sizeOf(board);
    this.walls = JSON.stringify([board.maze, board.garbled]);
    this.serve(board.food?.dots, "dot");
    this.serve(board.food?.energizers, "energizer");
  }

  eat(tile: Point, tick: number): void {
    const morsel = this.food.get(tileKey(tile));
    if (morsel) morsel.eatenAt = Math.min(morsel.eatenAt, tick);
  }

  foodAt(tick: number): Morsel[] {
    return [...this.food.values()].filter((morsel) => morsel.eatenAt > tick);
  }

  private serve(tiles: Point[] | undefined, kind: Morsel["kind"]): void {
    for (const tile of tiles ?? []) this.food.set(tileKey(tile), { tile, kind, eatenAt: Number.POSITIVE_INFINITY });
  }
}
