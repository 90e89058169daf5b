import { el } from "../../ui/dom";
import type { Stage } from "../model/stage";
import { clearMargins, drawAxes, drawBoard } from "./board";
import { Pen, sharpContext } from "./pen";
import { SCREEN } from "./theme";
import { Viewport } from "./viewport";

/** The walls and tile numbers, on a canvas that is painted only when they change or move. */
export class Backdrop {
  readonly canvas = el("canvas", { class: "player-walls" });
  /** All of a maze that is seen close up, so that a moving camera has only to copy a part. */
  private readonly wholeMaze = el("canvas", {});
  private walls = "";
  private drawnFor = "";
  private wholeDrawnFor = "";

  draw(stage: Stage, view: Viewport, numbers: boolean): void {
    if (stage.walls !== this.walls) {
      this.walls = stage.walls;
      this.drawnFor = this.wholeDrawnFor = "";
    }
    const { canvas: size, tile, left, top } = view;
    const wanted = [size.width, size.height, tile, left, top, devicePixelRatio, numbers].join();
    if (wanted === this.drawnFor) return;
    this.drawnFor = wanted;
    const pen = new Pen(sharpContext(this.canvas, size), view, SCREEN);
    if (view.cropped) {
      pen.context.drawImage(this.whole(stage, tile), -0.5, -0.5, stage.size.width, stage.size.height);
      clearMargins(pen);
    } else {
      drawBoard(pen, stage.board);
    }
    if (numbers) drawAxes(pen);
  }

  private whole({ board, size }: Stage, tile: number): HTMLCanvasElement {
    const wanted = [tile, devicePixelRatio].join();
    if (wanted !== this.wholeDrawnFor) {
      this.wholeDrawnFor = wanted;
      const pixels = { width: size.width * tile, height: size.height * tile };
      drawBoard(new Pen(sharpContext(this.wholeMaze, pixels), new Viewport(size, pixels, false), SCREEN), board);
    }
    return this.wholeMaze;
  }
}
