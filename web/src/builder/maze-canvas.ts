import type { Point } from "../api/messages";
import { SCREEN } from "../player/draw/theme";
import type { Viewport } from "../player/draw/viewport";
import { drawMazePicture } from "../player/maze-picture";
import { capitalised, coordinates } from "../player/words/names";
import { el } from "../ui/dom";
import { same } from "./design";
import type { Painter } from "./painter";
import { pictureOf } from "./picture";

const ARROWS: Record<string, Point> = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const WORDS: Record<string, string> = {
  "#": "wall",
  " ": "floor",
  ".": "dot",
  o: "energizer",
  H: "house",
  "-": "door",
  pac: "Pac-Man",
  avoid: "keep off",
};

/** The maze to paint on, by pointer or by a keyboard cursor. */
export class MazeCanvas {
  private readonly canvas = el("canvas");
  /** Says what is under the cursor. */
  readonly readout = el("span", { class: "maze-readout", "aria-live": "off" });
  readonly element = el(
    "div",
    { class: "maze-canvas", role: "application", tabindex: 0, "aria-label": "Maze", "aria-describedby": "maze-keys" },
    this.canvas,
  );
  private view: Viewport | undefined;
  private cursor: Point | undefined;
  private faults: readonly Point[] = [];
  private scheduled = false;

  constructor(private readonly painter: Painter) {
    const { element } = this;
    element.addEventListener("pointerdown", (event) => this.pressed(event));
    element.addEventListener("pointermove", (event) => this.moved(event));
    element.addEventListener("pointerup", () => painter.lift());
    element.addEventListener("pointercancel", () => painter.lift());
    element.addEventListener("pointerleave", () => element.matches(":focus-visible") || this.point(undefined));
    element.addEventListener("keydown", (event) => this.keyed(event));
    element.addEventListener("keyup", ({ key }) => key === "Shift" && painter.lift());
    element.addEventListener("focus", () => element.matches(":focus-visible") && this.point(this.keyboardCursor()));
    element.addEventListener("blur", () => painter.lift());
    new ResizeObserver(() => this.redraw()).observe(element);
  }

  showFaults(tiles: readonly Point[]): void {
    this.faults = tiles;
    this.redraw();
  }

  redraw(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    requestAnimationFrame(() => {
      this.scheduled = false;
      this.draw();
    });
  }

  private draw(): void {
    const { sheet } = this.painter;
    this.element.style.setProperty("--shape", `${sheet.width + 1} / ${sheet.height + 1}`);
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0) return;
    this.view = drawMazePicture(this.canvas, { ...pictureOf(sheet), width, height, axes: true });
    for (const tile of this.faults) this.frame(tile, SCREEN.danger, 0.35);
    const { cursor } = this;
    if (cursor && this.painter.mirrors) this.frame(sheet.mirrored(cursor), SCREEN.quietText, 0);
    if (cursor) this.frame(cursor, SCREEN.text, 0.12);
    const under = cursor && (sheet.pieceOn(cursor) ?? sheet.cell(cursor));
    const words = cursor && under ? `${coordinates(cursor)} ${capitalised(WORDS[under] ?? under)}` : "";
    if (words !== this.readout.textContent) this.readout.textContent = words;
  }

  /** The picture leaves the canvas measured in tiles. */
  private frame([x, y]: Point, colour: string, tint: number): void {
    const context = this.canvas.getContext("2d");
    if (!context || !this.view) return;
    const lineWidth = 2 / this.view.tile;
    const side = 1 - lineWidth;
    context.save();
    Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth });
    context.strokeRect(x - side / 2, y - side / 2, side, side);
    context.globalAlpha = tint;
    context.fillRect(x - side / 2, y - side / 2, side, side);
    context.restore();
  }

  private point(tile: Point | undefined): void {
    this.cursor = tile;
    this.redraw();
  }

  private tileUnder({ clientX, clientY }: PointerEvent): Point | undefined {
    const { left, top } = this.canvas.getBoundingClientRect();
    return this.view?.tileAt([clientX - left, clientY - top]);
  }

  private pressed(event: PointerEvent): void {
    const tile = this.tileUnder(event);
    if (!tile || event.button !== 0 || !event.isPrimary) return;
    this.element.setPointerCapture(event.pointerId);
    this.point(tile);
    this.painter.press(tile);
  }

  private moved(event: PointerEvent): void {
    const tile = this.tileUnder(event);
    if (!event.isPrimary || same(tile, this.cursor)) return;
    this.readout.setAttribute("aria-live", "off");
    this.point(tile);
    if (tile && event.buttons === 1) this.painter.dragTo(tile);
  }

  private keyboardCursor(): Point {
    const { sheet } = this.painter;
    const { x, y } = sheet.design.world.pac;
    return this.cursor && sheet.cell(this.cursor) ? this.cursor : [x, y];
  }

  private keyed(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const uses = event.key === " " || event.key === "Enter";
    if ((!arrow && !uses) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.readout.setAttribute("aria-live", "polite");
    const { painter } = this;
    const from = this.keyboardCursor();
    const to: Point = arrow ? [from[0] + arrow[0], from[1] + arrow[1]] : from;
    if (!painter.sheet.cell(to)) return;
    this.point(to);
    if (uses || (event.shiftKey && !painter.isDown)) painter.press(from);
    if (uses) painter.lift();
    else painter.dragTo(to);
  }
}
