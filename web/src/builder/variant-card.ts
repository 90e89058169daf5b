import { describeFailure, streamJson } from "../api/client";
import type { Frame, GoalItem, Point } from "../api/messages";
import { playStream } from "../api/runs";
import { drawMazePicture } from "../player/maze-picture";
import { Player } from "../player/player";
import { coordinates } from "../player/words/names";
import { button } from "../ui/button";
import { openDialog } from "../ui/dialog";
import { el, fill } from "../ui/dom";
import { plural } from "../ui/plural";
import { boardOf } from "./picture";

const PICTURE_WIDTH = 240;

export interface Variant {
  learnerId: string;
  name: string;
  /** The same for two learners only if they share a world. */
  layout: string;
  mirrored: boolean;
  rows: string[];
  start: Frame;
  goals: GoalItem[];
  route: Point[];
  solution: string;
}

/** A learner's world with the solver's route, and a button that plays it. */
export function variantCard(variant: Variant, framesUrl: string): HTMLElement {
  const { name, rows, start, goals, route, mirrored } = variant;
  const from = coordinates([start.pac.x, start.pac.y]);
  const canvas = el("canvas", { role: "img", "aria-label": `The maze, with a route from ${from}` });
  drawMazePicture(canvas, {
    board: boardOf(rows),
    width: PICTURE_WIDTH,
    characters: start,
    goals,
    routes: [{ tiles: route, opacity: 0.7 }],
  });
  const watch = button("Solution", () => showSolution(variant, framesUrl), { icon: "play", kind: "small" });
  watch.setAttribute("aria-label", `Solution for ${name}`);
  const facts = `${plural(route.length - 1, "tick")}${mirrored ? ", mirrored" : ""}`;
  return el(
    "li",
    { class: "card variant-card" },
    el("div", {}, el("strong", {}, name), el("div", { class: "muted small" }, facts)),
    canvas,
    watch,
  );
}

function showSolution({ name, solution }: Variant, framesUrl: string): void {
  const host = el("div");
  const code = el("pre", { tabindex: 0, role: "group", "aria-label": "Solution" }, solution);
  const dialog = openDialog(`A solution for ${name}`, el("div", { class: "variant-view" }, host, el("div", {}, code)));
  dialog.classList.add("variant-dialog");
  const player = new Player(host, { readOnly: true });
  dialog.addEventListener("close", () => player.pause());
  playStream(streamJson(framesUrl), (message) => player.receive(message)).catch((failure) =>
    fill(host, el("p", { class: "notice warn" }, describeFailure(failure))),
  );
}
