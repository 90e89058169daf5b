import { el } from "../../ui/dom";
import { Pen, sharpContext } from "./pen";
import { SCREEN } from "./theme";
import { Viewport } from "./viewport";

const SIZE = { width: 24, height: 24 };
const DENSITY = 3;

/** A small picture for a button or a key. `draw` has from -1 to 1 each way. */
export function badge(draw: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = el("canvas", { class: "player-badge", "aria-hidden": "true" });
  const view = new Viewport({ width: 1, height: 1 }, SIZE, false);
  const pen = new Pen(sharpContext(canvas, SIZE, DENSITY), view, SCREEN);
  pen.at([0, 0], 0.5, () => draw(pen));
  return canvas;
}
