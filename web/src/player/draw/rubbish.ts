import type { Point } from "../../api/messages";
import { type Pen, square } from "./pen";

const GLYPHS = "0123456789ABCDEF?#%&@=<>";

/** A tile of the kill screen: its byte shown as a stray letter, as stripes, or as blocks, one for each bit. */
export function drawRubbish(pen: Pen, tile: Point, byte: number): void {
  const { inks, wallRim, goal, route, background } = pen.theme;
  const colours = [inks.blinky, inks.pinky, inks.inky, inks.clyde, wallRim, goal, route];
  const colour = colours[byte % colours.length] ?? wallRim;
  pen.fill(square(tile, 1), background, 0.55);
  pen.faded(0.5, () => {
    if (byte % 3 === 0) {
      pen.text(GLYPHS.charAt((byte / 3) % GLYPHS.length), tile, 0.95, colour, 800);
      return;
    }
    const bits = new Path2D();
    for (let bit = 0; bit < 8; bit++) {
      if (((byte >> bit) & 1) === 0) continue;
      if (byte % 3 === 1) bits.rect(-0.45 + (bit % 3) * 0.3, -0.45 + Math.floor(bit / 3) * 0.3, 0.3, 0.3);
      else bits.rect(-0.5 + (bit % 2) * 0.4, -0.45 + (bit >> 1) * 0.25, 0.6, 0.12);
    }
    pen.at(tile, 1, () => pen.fill(bits, colour));
  });
}
