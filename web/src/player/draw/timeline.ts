import type { Frame, GameEventType } from "../../api/messages";
import { type Band, bandsOf, type Phase } from "../model/bands";
import type { Size } from "../model/geometry";
import { capitalised } from "../words/names";
import { FONT, sharpContext } from "./pen";
import { SCREEN } from "./theme";

/** Half the width of the slider's thumb: the first and last tick lie this far in. */
const INSET = 7;
const BAND_HEIGHT = 15;
const MARK_SPACING = 7;

/** Chase is striped and fright is dotted, so that a band too short for its name can still be told. */
const LOOKS: Record<Phase, { fill: string; pattern?: Path2D }> = {
  scatter: { fill: "#1c5d57" },
  chase: { fill: "#7a2741", pattern: new Path2D("M0 15L7 0") },
  fright: { fill: "#3040cf", pattern: new Path2D("M2 4h.5M5.5 11h.5") },
};

interface Sign {
  path: Path2D;
  colour: string;
}

const sign = (path: string, colour: string): Sign => ({ path: new Path2D(path), colour });
const CROSS = sign("M-3 -3L3 3M3 -3L-3 3", SCREEN.danger);
const FLAG = sign("M-2 4V-4L3.5 -2L-2 0", SCREEN.goal);
const PLUS = sign("M-3 0H3M0 -3V3", SCREEN.goal);
const PRINTED = sign("M-3 -2H3M-3 1.5H1", SCREEN.quietText);

/** In order of importance, for when there is room for only one. */
const SIGNS = new Map<GameEventType, Sign>([
  ["caught", CROSS],
  ["death", CROSS],
  ["cleared", FLAG],
  ["level", FLAG],
  ["ghost-eaten", PLUS],
  ["fruit-eaten", PLUS],
  ["extra-life", PLUS],
  ["energizer", sign("M-2.5 0a2.5 2.5 0 1 1 0 .01", SCREEN.dot)],
  ["reversal", sign("M3 3.5V-1A2.5 2.5 0 0 0 -2 -1V3.5M-4 1.5L-2 3.5L0 1.5", SCREEN.text)],
  ["bump", sign("M0 -3.5V.5M0 3.2v.1", SCREEN.danger)],
]);

export function drawTimeline(canvas: HTMLCanvasElement, size: Size, frames: readonly Frame[]): void {
  const context = sharpContext(canvas, size);
  const across = (tick: number) => INSET + ((size.width - 2 * INSET) * tick) / Math.max(frames.length - 1, 1);
  const top = size.height - BAND_HEIGHT - 3;
  context.save();
  context.beginPath();
  context.roundRect(INSET, top, size.width - 2 * INSET, BAND_HEIGHT, 5);
  context.clip();
  context.fillStyle = SCREEN.grid;
  context.fillRect(0, top, size.width, BAND_HEIGHT);
  context.translate(0, top);
  const bands = frames[0]?.ghosts?.length ? bandsOf(frames) : [];
  for (const band of bands) drawBand(context, band, across(band.from), across(band.to));
  context.restore();

  context.lineWidth = 1.6;
  for (const [x, { path, colour }] of placeSigns(frames, across)) {
    context.save();
    context.translate(x, top - 6);
    context.strokeStyle = colour;
    context.stroke(path);
    context.restore();
  }
}

function drawBand(context: CanvasRenderingContext2D, { phase }: Band, left: number, right: number): void {
  const { fill, pattern } = LOOKS[phase];
  context.fillStyle = fill;
  context.fillRect(left, 0, right - left, BAND_HEIGHT);
  const texture = new Path2D();
  for (let x = left; pattern && x + 7 <= right; x += 7) texture.addPath(pattern, { e: x });
  context.strokeStyle = "#ffffff2b";
  context.lineWidth = 2;
  context.stroke(texture);
  context.font = `600 10.5px ${FONT}`;
  context.fillStyle = SCREEN.text;
  const name = [capitalised(phase), capitalised(phase).charAt(0)].find(
    (words) => context.measureText(words).width + 14 <= right - left,
  );
  if (name) context.fillText(name, left + 9, 11.3);
}

function placeSigns(frames: readonly Frame[], across: (tick: number) => number): Map<number, Sign> {
  const ticks = new Map([...SIGNS.values(), PRINTED].map((kind): [Sign, number[]] => [kind, []]));
  frames.forEach((frame, tick) => {
    if (frame.output?.length) ticks.get(PRINTED)?.push(tick);
    for (const event of frame.events ?? []) {
      const kind = SIGNS.get(event.type);
      if (kind) ticks.get(kind)?.push(tick);
    }
  });
  const placed = new Map<number, Sign>();
  const taken = new Set<number>();
  for (const [kind, itsTicks] of ticks) {
    for (const x of itsTicks.map((tick) => Math.round(across(tick)))) {
      if (taken.has(x)) continue;
      placed.set(x, kind);
      for (let near = x - MARK_SPACING; near <= x + MARK_SPACING; near++) taken.add(near);
    }
  }
  return placed;
}
