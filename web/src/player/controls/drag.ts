import type { Point } from "../../api/messages";
import { distance } from "../model/geometry";

/** A hand wobbles this many pixels during a click. */
const WOBBLE = 5;

/** Reports each movement of a held pointer while `enabled`, and keeps a drag from hovering or clicking. */
export function listenForDrags(target: HTMLElement, enabled: () => boolean, dragged: (pixels: Point) => void): void {
  let held: Point | undefined;
  let dragging = false;
  target.addEventListener("pointerdown", (event) => {
    dragging = false;
    if (!enabled() || !event.isPrimary || event.button !== 0) return;
    held = [event.clientX, event.clientY];
    target.setPointerCapture(event.pointerId);
  });
  const moved = (event: PointerEvent) => {
    if (!held || !event.isPrimary) return;
    const now: Point = [event.clientX, event.clientY];
    dragging ||= distance(held, now) > WOBBLE;
    if (!dragging) return;
    dragged([now[0] - held[0], now[1] - held[1]]);
    held = now;
    event.stopImmediatePropagation();
  };
  target.addEventListener("pointermove", moved, { capture: true });
  target.addEventListener("lostpointercapture", () => {
    held = undefined;
  });
  target.addEventListener("click", (event) => dragging && event.stopImmediatePropagation(), { capture: true });
}
