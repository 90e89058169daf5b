import type { Point } from "../../api/messages";
import { between, distance, shifted, tileKey, VECTORS } from "../model/geometry";

/** Walls stand back from their tiles' edges, so that characters can be larger than a tile. */
export const WALL_INSET = 0.2;
const CORNER_RADIUS = 0.42;

type IsWall = (tile: Point) => boolean;

/** The rounded outlines of all walls. */
export function wallOutlines(width: number, height: number, isWall: IsWall): Path2D {
  const path = new Path2D();
  const tracedTops = new Set<string>();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (isWall([x, y]) && !isWall([x, y - 1]) && !tracedTops.has(tileKey([x, y]))) {
        addRounded(path, cornersFrom([x, y], isWall, tracedTops));
      }
    }
  }
  return path;
}

/** Walks along a wall from the top of one of its tiles, keeping it on the right hand, until it is back there. */
function cornersFrom(start: Point, isWall: IsWall, tracedTops: Set<string>): Point[] {
  const corners: Point[] = [];
  let tile = start;
  let heading = VECTORS.right;
  for (;;) {
    if (heading[0] === 1) {
      if (tracedTops.has(tileKey(tile))) return corners;
      tracedTops.add(tileKey(tile));
    }
    const outward: Point = [heading[1], -heading[0]];
    const ahead = shifted(tile, heading);
    const side = shifted(tile, outward, 0.5 - WALL_INSET);
    if (!isWall(ahead)) {
      corners.push(shifted(side, heading, 0.5 - WALL_INSET));
      heading = [-heading[1], heading[0]];
    } else if (isWall(shifted(ahead, outward))) {
      corners.push(shifted(side, heading, 0.5 + WALL_INSET));
      tile = shifted(ahead, outward);
      heading = outward;
    } else {
      tile = ahead;
    }
  }
}

function addRounded(path: Path2D, corners: Point[]): void {
  corners.forEach((corner, i) => {
    const before = corners.at(i - 1) ?? corner;
    const after = corners[(i + 1) % corners.length] ?? corner;
    if (i === 0) path.moveTo(...between(before, corner, 0.5));
    path.arcTo(...corner, ...after, Math.min(CORNER_RADIUS, distance(before, corner) / 2, distance(corner, after) / 2));
  });
  path.closePath();
}
