import type { Direction, GhostName, Point } from "../api/messages";
import { type Design, type PageData, type Place, same } from "./design";
import { markers, moveMarker, moveMarkers } from "./goals";

export const WALL = "#";
export const FLOOR = " ";
export const DOT = ".";

const CLOCKWISE: Record<Direction, Direction> = { up: "right", right: "down", down: "left", left: "up" };

/** Whatever stands on a tile. */
export type Piece = "pac" | GhostName | "flag" | "avoid";

/** A design's maze, and those who stand on it, as something to paint on. It changes the design that it is given. */
export class Sheet {
  rows: string[];

  constructor(
    readonly design: Design,
    builtIn: PageData["mazes"],
  ) {
    const { maze } = design.world;
    this.rows = typeof maze === "string" ? (builtIn[maze] ?? []) : maze;
  }

  get width(): number {
    return this.rows[0]?.length ?? 0;
  }

  get height(): number {
    return this.rows.length;
  }

  cell([x, y]: Point): string | undefined {
    return this.rows[y]?.[x];
  }

  mirrored([x, y]: Point): Point {
    return [this.width - 1 - x, y];
  }

  pieceOn(tile: Point): Piece | undefined {
    const { world, settings } = this.design;
    const isHere = ({ x, y }: Place) => same([x, y], tile);
    const marker = markers(settings).find((each) => same(each.tile, tile));
    if (isHere(world.pac)) return "pac";
    return world.ghosts.find(isHere)?.name ?? (marker && (marker.avoid ? "avoid" : "flag"));
  }

  hasRoom(tile: Point): boolean {
    return ![WALL, "-", undefined].includes(this.cell(tile)) && !this.pieceOn(tile);
  }

  /** Nobody gets walled in where they stand. */
  paint(tile: Point, cell: string): void {
    const [x, y] = tile;
    if (cell === WALL && this.pieceOn(tile)) return;
    this.setRows(this.rows.map((row, at) => (at === y ? row.slice(0, x) + cell + row.slice(x + 1) : row)));
  }

  replaceAll(cell: string, replacement: string): void {
    this.setRows(this.rows.map((row) => row.replaceAll(cell, replacement)));
  }

  /** Digs in from both ends of the tile's row, or of its column if it is on the top or bottom edge; or closes them. */
  toggleTunnel([x, y]: Point): void {
    const upright = y === 0 || y === this.height - 1;
    const line = Array.from(
      { length: upright ? this.height : this.width },
      (_, at): Point => (upright ? [x, at] : [at, y]),
    );
    const ends = [line, [...line].reverse()];
    const isOpen = ends.every(([end]) => end && this.cell(end) !== WALL);
    for (const inwards of ends) {
      const depth = isOpen ? 1 : inwards.findIndex((tile) => this.cell(tile) !== WALL);
      for (const tile of depth < 0 ? inwards : inwards.slice(0, depth)) this.paint(tile, isOpen ? WALL : FLOOR);
    }
  }

  /** Returns whether the piece is now on that tile. */
  move(from: Point, to: Point): boolean {
    const piece = this.pieceOn(from);
    if (!piece || !this.hasRoom(to)) return false;
    if (piece === "flag" || piece === "avoid") moveMarker(this.design.settings, from, to);
    else this.place(piece, to);
    return true;
  }

  place(who: "pac" | GhostName, [x, y]: Point): void {
    const { world } = this.design;
    const present = who === "pac" ? world.pac : world.ghosts.find(({ name }) => name === who);
    if (present) Object.assign(present, { x, y });
    else if (who !== "pac") world.ghosts.push({ name: who, x, y, heading: "left" });
  }

  turn(who: Piece): void {
    const { pac, ghosts } = this.design.world;
    if (who === "pac") pac.facing = CLOCKWISE[pac.facing];
    for (const ghost of ghosts) if (ghost.name === who) ghost.heading = CLOCKWISE[ghost.heading];
  }

  /** Takes off what stands there, or else bares the floor. Pac-Man stays. */
  erase(tile: Point): void {
    const { world, settings } = this.design;
    const piece = this.pieceOn(tile);
    if (piece === "flag" || piece === "avoid") moveMarker(settings, tile, undefined);
    else if (piece) world.ghosts = world.ghosts.filter(({ name }) => name !== piece);
    else this.paint(tile, FLOOR);
  }

  /** The right and bottom edges move in or out, and push along those in their way. */
  resize(width: number, height: number): void {
    const fit = <Item>(items: Item[], length: number, filler: Item) => [
      ...Array.from({ length: length - 1 }, (_, at) => (at < items.length - 1 ? (items[at] ?? filler) : filler)),
      items.at(-1) ?? filler,
    ];
    const bare = WALL + FLOOR.repeat(this.width - 2) + WALL;
    const { width: oldWidth, height: oldHeight } = this;
    const widened = (row: string, y: number) =>
      fit([...row], width, y === 0 || y === height - 1 ? WALL : FLOOR).join("");
    this.setRows(fit(this.rows, height, bare).map(widened));
    const inside = ([x, y]: Point): Point => [
      width < oldWidth ? Math.min(x, width - 2) : x,
      height < oldHeight ? Math.min(y, height - 2) : y,
    ];
    const { world, settings } = this.design;
    for (const who of [world.pac, ...world.ghosts]) [who.x, who.y] = inside([who.x, who.y]);
    moveMarkers(settings, inside);
  }

  private setRows(rows: string[]): void {
    if (same(rows, this.rows)) return;
    this.rows = rows;
    this.design.world.maze = rows;
  }
}
