import type { Point } from "../api/messages";
import { AROUND } from "../player/draw/labels";
import { circle, type Pen } from "../player/draw/pen";
import { drawCross, tracksOf } from "../player/draw/routes";
import { tileKey } from "../player/model/geometry";
import { type Layer, layerOn, type MarkedGroup } from "./map-data";

/** How far apart, in tiles, the outermost groups run in one corridor. */
const SPREAD = 0.62;
const MOST_LABELS = 12;

/** The groups' routes side by side, each wider where more learners went, and a mark wherever one ended. */
export function drawGroups(pen: Pen, groups: MarkedGroup[], maze: number): void {
  const drawn = groups.flatMap((group) => {
    const layer = layerOn(group, maze);
    return layer ? [{ group, layer }] : [];
  });
  const routed = drawn.filter(({ layer }) => layer.hops.length > 0);
  const most = Math.max(...routed.map(({ layer }) => layer.hops[0]?.[4] ?? 1));
  routed.forEach(({ group, layer }, lane) => {
    const shift = routed.length > 1 ? SPREAD * (lane / (routed.length - 1) - 0.5) : 0;
    const widest = Math.max(0.14, 0.42 / routed.length ** 0.7);
    pen.at([shift, shift], 1, () => drawHops(pen, layer, group.colour, (count) => widest * Math.sqrt(count / most)));
  });
  for (const { group, layer } of drawn.toReversed()) {
    for (const [x, y] of layer.ends) drawEnd(pen, [x, y], group);
  }
  labelEnds(pen, drawn);
}

/** With the whole class on show, a label on every end would hide the maze, so each group gets one. */
function labelEnds(pen: Pen, drawn: { group: MarkedGroup; layer: Layer }[]): void {
  const labels = new Map<string, { tile: Point; letters: string[]; learners: number; colour: string }>();
  for (const { group, layer } of drawn) {
    for (const [x, y, count] of layer.ends.slice(0, drawn.length > 1 ? 1 : MOST_LABELS)) {
      const label = labels.get(tileKey([x, y])) ?? { tile: [x, y], letters: [], learners: 0, colour: group.colour };
      label.letters.push(group.letter);
      label.learners += count;
      labels.set(tileKey([x, y]), label);
    }
  }
  for (const { tile, letters, learners, colour } of labels.values()) {
    const look = { colour, solid: true, sides: AROUND, gap: endRadius(pen) * 1.2 };
    pen.labels.add(`${letters.join(" ")} · ${learners}`, tile, look);
  }
}

function drawHops(pen: Pen, { hops }: Layer, colour: string, widthFor: (count: number) => number): void {
  const paths = new Map<number, Path2D>();
  for (const [x, y, nextX, nextY, count] of hops) {
    const path = paths.get(count) ?? new Path2D();
    const tiles: Point[] = [
      [x, y],
      [nextX, nextY],
    ];
    path.addPath(tracksOf(tiles, pen.view.board));
    paths.set(count, path);
  }
  for (const [count, path] of paths) pen.stroke(path, { colour, width: pen.sized(widthFor(count), 1.3, 14) });
}

function endRadius(pen: Pen): number {
  return pen.sized(0.42, 5, 16);
}

export function drawEnd(pen: Pen, tile: Point, { kind, colour }: MarkedGroup): void {
  const radius = endRadius(pen);
  pen.labels.keepClear(tile, radius);
  if (kind === "caught") {
    drawCross(pen, tile, colour, radius);
  } else {
    pen.fill(circle(tile, radius * 1.15), pen.theme.background);
    pen.stroke(circle(tile, radius * 0.8), { colour, width: radius * 0.4 });
  }
}
