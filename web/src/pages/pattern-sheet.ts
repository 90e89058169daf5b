import type { Board, Direction, Point } from "../api/messages";
import { drawMazePicture, type PictureMark } from "../player/maze-picture";
import { find } from "../ui/dom";
import "../pattern/sheet.css";

interface LegPicture {
  board: Board;
  tiles: Point[];
  facing: Direction;
  endsLife: boolean;
}

const WIDTH = 340;

const canvases = [...document.querySelectorAll<HTMLCanvasElement>("canvas[data-picture]")];
canvases.forEach((canvas, index) => {
  const { board, tiles, facing, endsLife }: LegPicture = JSON.parse(canvas.dataset.picture ?? "");
  const [start, end] = [tiles[0], tiles.at(-1)];
  if (!start || !end) return;
  const label = index === canvases.length - 1 ? "End" : String(index + 2);
  const marks: PictureMark[] = [
    { tile: start, kind: "pac", facing },
    endsLife ? { tile: end, kind: "cross" } : { tile: end, kind: "label", label },
  ];
  drawMazePicture(canvas, { board, width: WIDTH, routes: [{ tiles }], marks, theme: "print" });
});

find("#print").addEventListener("click", () => window.print());
