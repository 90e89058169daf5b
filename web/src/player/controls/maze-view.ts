import type { Point } from "../../api/messages";
import { el } from "../../ui/dom";
import { drawAxes, drawBoard } from "../draw/board";
import { Pen, sharpContext } from "../draw/pen";
import { drawScene, type Scene } from "../draw/scene";
import { SCREEN } from "../draw/theme";
import { Viewport } from "../draw/viewport";
import { clamp } from "../model/geometry";
import type { Stage } from "../model/stage";

export interface MazeActions {
  hover(tile: Point | undefined): void;
  /** `reach` is how many tiles away a ghost still counts as clicked. */
  click(tile: Point, place: Point, reach: number): void;
}

/** A fingertip covers more than one tile of a small maze. */
const TOUCH_REACH_PIXELS = 18;

/** The maze: walls on one canvas, drawn once, and all that moves on another above it. */
export class MazeView {
  private readonly walls = el("canvas", { class: "player-walls" });
  private readonly action = el("canvas", { class: "player-action" });
  readonly element = el(
    "div",
    {
      class: "player-maze",
      role: "application",
      tabindex: 0,
      "aria-roledescription": "maze",
      "aria-label": "Maze. Arrow keys explore it, Enter picks a tile, comma and full stop step, N narrates.",
    },
    this.walls,
    this.action,
  );
  private view: Viewport | undefined;
  private stage: Stage | undefined;
  private wallsDrawnFor = "";

  constructor(actions: MazeActions) {
    const pixelOf = (event: MouseEvent): Point => [event.offsetX, event.offsetY];
    this.action.addEventListener("pointermove", (event) => actions.hover(this.view?.tileAt(pixelOf(event))));
    this.action.addEventListener("pointerleave", (event) => {
      if (event.pointerType !== "touch") actions.hover(undefined);
    });
    this.action.addEventListener("click", (event) => {
      const tile = this.view?.tileAt(pixelOf(event));
      if (!this.view || !tile) return;
      const touched = event instanceof PointerEvent && event.pointerType === "touch";
      const reach = Math.max(0.75, touched ? TOUCH_REACH_PIXELS / this.view.tile : 0);
      actions.click(tile, this.view.placeAt(pixelOf(event)), reach);
    });
  }

  draw(stage: Stage, scene: Scene): void {
    if (stage !== this.stage) {
      this.stage = stage;
      this.wallsDrawnFor = "";
      const ratio = clamp((stage.size.width + 1) / (stage.size.height + 1), 0.8, 1.9);
      this.element.style.setProperty("--maze-ratio", `${ratio}`);
    }
    const size = { width: this.element.clientWidth, height: this.element.clientHeight };
    if (size.width === 0) return;
    const view = new Viewport(stage.size, size, true);
    this.view = view;
    const numbers = scene.overlays.has("numbers");
    const wanted = [size.width, size.height, devicePixelRatio, numbers].join();
    if (wanted !== this.wallsDrawnFor) {
      this.wallsDrawnFor = wanted;
      const pen = new Pen(sharpContext(this.walls, size), view, SCREEN);
      drawBoard(pen, stage.board);
      if (numbers) drawAxes(pen);
      Object.assign(this.element.dataset, { tileSize: view.tile, left: view.left, top: view.top });
    }
    drawScene(new Pen(sharpContext(this.action, size), view, SCREEN), scene);
  }
}
