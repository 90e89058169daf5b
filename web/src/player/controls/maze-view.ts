import type { Point } from "../../api/messages";
import { button } from "../../ui/button";
import { el } from "../../ui/dom";
import { Backdrop } from "../draw/backdrop";
import { Camera } from "../draw/camera";
import { Pen, sharpContext } from "../draw/pen";
import { drawScene, type Scene } from "../draw/scene";
import { SCREEN } from "../draw/theme";
import type { Viewport } from "../draw/viewport";
import { clamp } from "../model/geometry";
import type { Stage } from "../model/stage";
import { listenForDrags } from "./drag";

export interface MazeActions {
  hover(tile: Point | undefined): void;
  /** `reach` is how many tiles away a ghost still counts as clicked. */
  click(tile: Point, place: Point, reach: number): void;
  /** Something that the view shows has changed. */
  refresh(): void;
}

/** A fingertip covers more than one tile of a small maze. */
const TOUCH_REACH_PIXELS = 18;

/** The maze: walls on one canvas, and all that moves on another above it. */
export class MazeView {
  private readonly camera = new Camera();
  private readonly backdrop = new Backdrop();
  private readonly zoom: HTMLButtonElement;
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
    this.backdrop.canvas,
    this.action,
  );
  private view: Viewport | undefined;
  private stage: Stage | undefined;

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
    const drag = (pixels: Point) => {
      this.camera.drag(pixels);
      actions.refresh();
    };
    listenForDrags(this.action, () => this.view?.cropped ?? false, drag);
    const switchView = () => {
      this.camera.whole = !this.camera.whole;
      this.zoom.setAttribute("aria-pressed", String(this.camera.whole));
      actions.refresh();
    };
    this.zoom = button("Whole maze", switchView, { kind: "small player-zoom" });
    this.zoom.setAttribute("aria-pressed", "false");
    this.zoom.hidden = true;
    this.element.append(this.zoom);
  }

  draw(stage: Stage, scene: Scene): void {
    if (stage !== this.stage) {
      this.stage = stage;
      const ratio = clamp((stage.size.width + 1) / (stage.size.height + 1), 0.8, 1.9);
      this.element.style.setProperty("--maze-ratio", `${ratio}`);
    }
    const size = { width: this.element.clientWidth, height: this.element.clientHeight };
    if (size.width === 0) return;
    const { poses, picked, cursor, overlays } = scene;
    const subject = poses.ghosts.find(({ ghost }) => ghost.name === picked) ?? poses.pac;
    const view = this.camera.view(stage.size, size, subject.at, cursor?.tile);
    this.view = view;
    this.backdrop.draw(stage, view, overlays.has("numbers"));
    this.zoom.hidden = !this.camera.canZoom;
    Object.assign(this.element.dataset, { tileSize: view.tile, left: view.left, top: view.top, cropped: view.cropped });
    drawScene(new Pen(sharpContext(this.action, size), view, SCREEN), scene);
  }
}
