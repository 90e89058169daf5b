import { Pen, sharpContext } from "../player/draw/pen";
import { SCREEN } from "../player/draw/theme";
import type { Viewport } from "../player/draw/viewport";
import { drawMazePicture } from "../player/maze-picture";
import { sizeOf } from "../player/model/geometry";
import { el } from "../ui/dom";
import type { ShownMaze } from "./map-data";

/** A maze that fills its box, under a second canvas for whatever changes. */
export class MapCanvas {
  private readonly below = el("canvas");
  private readonly above = el("canvas");
  readonly element = el("div", { class: "map-maze", role: "img" }, this.below, this.above);
  private maze: ShownMaze | undefined;
  private view: Viewport | undefined;
  private painter: (pen: Pen) => void = () => {};

  constructor() {
    new ResizeObserver(() => this.drawMaze()).observe(this.element);
  }

  show(maze: ShownMaze, description: string): void {
    const { width, height } = sizeOf(maze.board);
    this.maze = maze;
    this.element.style.aspectRatio = `${width + 1} / ${height + 1}`;
    this.element.setAttribute("aria-label", description);
    this.drawMaze();
  }

  paint(painter: (pen: Pen) => void): void {
    this.painter = painter;
    if (this.view) painter(new Pen(sharpContext(this.above, this.view.canvas), this.view, SCREEN));
  }

  private drawMaze(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!this.maze || width === 0) return;
    this.view = drawMazePicture(this.below, { ...this.maze, width, height, axes: true });
    this.paint(this.painter);
  }
}
