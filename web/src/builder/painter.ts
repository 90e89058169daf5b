import type { Point } from "../api/messages";
import { type PageData, same } from "./design";
import type { DesignStore } from "./design-store";
import { type Piece, Sheet } from "./sheet";
import { type Brush, dragging, type Tool, WALL_TOOL } from "./tools";

interface Stroke {
  brush: Brush | undefined;
  last: Point;
  mirrored: boolean;
  /** A piece that was picked up, and turns if it is put straight down. */
  unmoved: Piece | undefined;
}

/** Turns presses and drags into edits. A whole stroke is undone at once. */
export class Painter {
  tool: Tool = WALL_TOOL;
  mirror = false;
  private stroke: Stroke | undefined;

  constructor(
    private readonly store: DesignStore,
    private readonly mazes: PageData["mazes"],
  ) {}

  /** To look at only. */
  get sheet(): Sheet {
    return new Sheet(this.store.design, this.mazes);
  }

  get mirrors(): boolean {
    return this.mirror && this.tool.mirrors === true;
  }

  get isDown(): boolean {
    return this.stroke !== undefined;
  }

  edit(change: (sheet: Sheet) => void, gesture?: unknown): void {
    this.store.edit((draft) => change(new Sheet(draft, this.mazes)), gesture);
  }

  press(tile: Point): void {
    const piece = this.tool.erases ? undefined : this.sheet.pieceOn(tile);
    const stroke: Stroke = { brush: undefined, last: tile, mirrored: this.mirrors && !piece, unmoved: piece };
    this.stroke = stroke;
    this.edit((sheet) => {
      stroke.brush = piece ? dragging(tile) : this.tool.begin(sheet, tile);
      apply(stroke, sheet, tile);
    }, stroke);
  }

  dragTo(tile: Point): void {
    const { stroke } = this;
    if (!stroke || same(tile, stroke.last)) return;
    this.edit((sheet) => {
      for (const passed of tilesBetween(stroke.last, tile)) apply(stroke, sheet, passed);
    }, stroke);
    stroke.last = tile;
    stroke.unmoved = undefined;
  }

  lift(): void {
    const piece = this.stroke?.unmoved;
    this.stroke = undefined;
    if (piece) this.edit((sheet) => sheet.turn(piece));
  }
}

function apply({ brush, mirrored }: Stroke, sheet: Sheet, tile: Point): void {
  const twin = sheet.mirrored(tile);
  brush?.(sheet, tile);
  if (mirrored && !same(twin, tile) && !sheet.pieceOn(twin)) brush?.(sheet, twin);
}

/** A quick drag skips tiles, which would leave gaps in a wall. */
function tilesBetween([x, y]: Point, [toX, toY]: Point): Point[] {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y));
  const along = (from: number, to: number, step: number) => Math.round(from + ((to - from) * (step + 1)) / steps);
  return Array.from({ length: steps }, (_, step) => [along(x, toX, step), along(y, toY, step)]);
}
