import type { Point } from "../api/messages";
import { drawMazePicture } from "../player/maze-picture";
import { button } from "../ui/button";
import { el } from "../ui/dom";
import type { PageData } from "./design";
import type { DesignStore } from "./design-store";
import { MazeCanvas } from "./maze-canvas";
import { Painter } from "./painter";
import { boardOf } from "./picture";
import { DOT, FLOOR } from "./sheet";
import { TOOLS, type Tool } from "./tools";

const SWATCH = 26;
const SIZES = { min: 3, max: 64 };
const KEYS = "Arrow keys move the cursor and Space uses the tool. Hold Shift to paint or drag as you go.";

/** The maze with its tools. */
export class Easel {
  readonly element: HTMLElement;
  private readonly painter: Painter;
  private readonly canvas: MazeCanvas;
  private readonly help = el("span", { class: "tool-help" });

  constructor(
    private readonly store: DesignStore,
    mazes: PageData["mazes"],
  ) {
    const painter = new Painter(store, mazes);
    this.painter = painter;
    this.canvas = new MazeCanvas(painter);
    const mirror = button(
      "Mirror",
      () => {
        painter.mirror = !painter.mirror;
        mirror.setAttribute("aria-pressed", String(painter.mirror));
      },
      { kind: "small", icon: "mirror" },
    );
    mirror.setAttribute("aria-pressed", "false");
    const swap = (label: string, cell: string, replacement: string) =>
      button(label, () => painter.edit((sheet) => sheet.replaceAll(cell, replacement)), { kind: "small" });
    this.element = el(
      "div",
      { class: "easel" },
      el(
        "div",
        { class: "palette", role: "radiogroup", "aria-label": "Tool" },
        ...TOOLS.map((tool) => this.choice(tool)),
      ),
      el(
        "div",
        { class: "easel-board" },
        this.canvas.element,
        el("p", { class: "easel-caption" }, this.help, el("span", { id: "maze-keys" }, KEYS), this.canvas.readout),
      ),
      el(
        "div",
        { class: "cluster easel-actions" },
        mirror,
        swap("Fill with dots", FLOOR, DOT),
        swap("Clear dots", DOT, FLOOR),
        el("span", { class: "cluster sizes" }, this.size("Width", "width"), this.size("Height", "height")),
      ),
    );
    this.pick(painter.tool);
    store.watch(() => this.canvas.redraw());
  }

  showFaults(tiles: readonly Point[]): void {
    this.canvas.showFaults(tiles);
  }

  private pick(tool: Tool): void {
    this.painter.tool = tool;
    this.help.textContent = tool.help;
  }

  private choice(tool: Tool): HTMLElement {
    const checked = tool === this.painter.tool;
    const radio = el("input", { type: "radio", name: "tool", checked, on: { change: () => this.pick(tool) } });
    return el("label", { class: "tool" }, radio, swatch(tool), tool.label);
  }

  private size(label: string, side: "width" | "height"): HTMLElement {
    const input = el("input", { type: "number", required: true, ...SIZES });
    input.addEventListener("change", () => {
      if (!input.reportValidity()) return;
      this.painter.edit((sheet) => {
        const size = { width: sheet.width, height: sheet.height, [side]: input.valueAsNumber };
        sheet.resize(size.width, size.height);
      });
    });
    this.store.watch(() => {
      input.value = String(this.painter.sheet[side]);
    });
    return el("label", { class: "choice" }, label, input);
  }
}

/** Drawn as the maze draws it. */
function swatch({ look }: Tool): HTMLCanvasElement {
  const canvas = el("canvas", { "aria-hidden": "true" });
  const piece = "piece" in look ? look.piece : undefined;
  const isMarker = piece === "flag" || piece === "avoid";
  const middle = { x: 0, y: 0 };
  drawMazePicture(canvas, {
    board: boardOf("cells" in look ? look.cells : [FLOOR]),
    width: SWATCH,
    height: SWATCH,
    goals: isMarker ? [{ text: "", tile: [0, 0], avoid: piece === "avoid" }] : [],
    characters: {
      pac: { ...(piece === "pac" ? middle : { x: -9, y: -9 }), facing: "right" },
      ghosts: piece && piece !== "pac" && !isMarker ? [{ ...middle, name: piece, state: "roaming" }] : [],
    },
  });
  return canvas;
}
