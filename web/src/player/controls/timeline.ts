import { el } from "../../ui/dom";
import { drawTimeline } from "../draw/timeline";
import type { Run } from "../model/run";
import { describeClock } from "../words/narration";

/** A native slider, for the keyboard and screen readers, over a picture of the run's modes and events. */
export class Timeline {
  private readonly canvas = el("canvas", { "aria-hidden": "true" });
  private readonly slider = el("input", { type: "range", min: 0, max: 0, value: 0, "aria-label": "Timeline" });
  readonly element = el("div", { class: "player-timeline" }, this.canvas, this.slider);
  private run: Run | undefined;
  private drawnFor = "";

  constructor(scrub: (tick: number) => void) {
    this.slider.addEventListener("input", () => scrub(this.slider.valueAsNumber));
  }

  show(run: Run, tick: number): void {
    this.slider.max = `${run.lastTick}`;
    this.slider.valueAsNumber = tick;
    this.slider.setAttribute("aria-valuetext", describeClock(run.frameAt(tick)));
  }

  draw(run: Run): void {
    const size = { width: this.element.clientWidth, height: this.element.clientHeight };
    const wanted = [run.lastTick, size.width, size.height, devicePixelRatio].join();
    if (size.width === 0 || (run === this.run && wanted === this.drawnFor)) return;
    this.run = run;
    this.drawnFor = wanted;
    drawTimeline(this.canvas, size, run.frames);
  }
}
