import type { Explanation, Frame, Ghost, GhostName, GhostState, Point } from "../../api/messages";
import { DIRECTIONS, placeOf, samePlace, shifted, VECTORS } from "../model/geometry";
import { separateAim } from "../model/overlays";
import type { Run } from "../model/run";
import type { ViewState } from "../model/view-state";
import { calloutFor } from "./callouts";
import { capitalised, coordinates, ghostTitle, listed } from "./names";

export const STATE_WORDS: Record<GhostState, string> = {
  waiting: "waiting in the house",
  leaving: "leaving the house",
  roaming: "roaming",
  frightened: "frightened",
  eaten: "eaten",
};

type Part = string | false | undefined;

const phrase = (...parts: Part[]) => parts.filter(Boolean).join(", ");
const sentences = (...parts: Part[]) =>
  parts.flatMap((part) => (part ? capitalised(/[.!?]$/.test(part) ? part : `${part}.`) : [])).join(" ");

export function describeClock(frame: Frame): string {
  return phrase(
    `tick ${frame.tick}`,
    `${Number(frame.time.toFixed(2))} seconds`,
    frame.mode,
    Boolean(frame.fright) && "fright",
  );
}

/** All that a sighted learner sees in a frame. */
export function narrateFrame(frame: Frame, picked: GhostName | undefined): string {
  const { pac, fruit } = frame;
  return sentences(
    phrase(describeClock(frame), Boolean(frame.line) && `line ${frame.line}`),
    calloutFor(frame),
    `Pac-Man at ${coordinates(placeOf(pac))}, facing ${pac.facing}`,
    ...(frame.ghosts ?? []).map((ghost) => describeGhost(ghost, frame, ghost.name === picked)),
    fruit && `${fruit.name} at ${coordinates(placeOf(fruit))}`,
    ...(frame.marks ?? []).slice(0, 3).map((mark) => `marked ${coordinates(placeOf(mark))}`),
    ...(frame.output ?? []).slice(0, 3).map((line) => `printed: ${line.slice(0, 200)}`),
    phrase(`score ${frame.score}`, Boolean(frame.level) && `level ${frame.level}, lives ${frame.lives ?? 0}`),
  );
}

function describeGhost(ghost: Ghost, frame: Frame, picked: boolean): string {
  const aim = separateAim(ghost, frame, picked);
  return phrase(
    `${ghostTitle(ghost.name)} at ${coordinates(placeOf(ghost))}`,
    ghost.state !== "roaming" && STATE_WORDS[ghost.state],
    ghost.blue && "blue",
    ghost.flashing && "flashing",
    ghost.heading && `heading ${ghost.heading}`,
    ghost.next && `going ${ghost.next}`,
    ghost.target && `target ${coordinates(ghost.target)}`,
    aim && `aim ${coordinates(aim)}`,
  );
}

export function narrateExplanation(explanation: Explanation): string {
  const { name, aimFormula, aimWorking = [], targetReason, candidates = [], decision } = explanation;
  return sentences(
    aimFormula && `${ghostTitle(name)}'s aim: ${aimFormula}`,
    ...aimWorking,
    targetReason,
    ...candidates.map(({ direction, working }) => working && `${direction}: ${working}`),
    decision,
  );
}

const GROUND: Record<string, string> = { "#": "wall", "-": "house door", H: "ghost house" };

/** All that is drawn on one tile, and which ways lead on from it. */
export function narrateTile(tile: Point, run: Run, state: ViewState): string {
  const { tick } = state.playhead;
  const frame = run.frameAt(tick);
  const stage = run.stageAt(tick);
  const here = (place: Point | undefined) => samePlace(place, tile);
  // Past an edge lies the opposite edge, so a tunnel is heard as a way on.
  const groundAt = ([x, y]: Point) => stage.board.maze.at(y % stage.size.height)?.at(x % stage.size.width);
  const ground = GROUND[groundAt(tile) ?? ""] ?? stage.foodAt(tick).find((food) => here(food.tile))?.kind ?? "floor";
  const ways = DIRECTIONS.filter((direction) => groundAt(shifted(tile, VECTORS[direction])) === " ");
  const mark = run.marksAt(frame.tick).find((made) => here(placeOf(made)));
  const steps = state.routed?.route.steps.filter((step) => here(step.to)) ?? [];
  const line = state.routed?.route.stepOnto(tile, tick)?.line;

  return sentences(
    `${coordinates(tile)}: ${ground}`,
    here(placeOf(frame.pac)) && `Pac-Man, facing ${frame.pac.facing}`,
    ...(frame.ghosts ?? []).flatMap((ghost) => [
      here(placeOf(ghost)) && describeGhost(ghost, frame, ghost.name === state.picked),
      here(ghost.target) && `${ghostTitle(ghost.name)}'s target`,
      here(separateAim(ghost, frame, ghost.name === state.picked)) && `${ghostTitle(ghost.name)}'s aim`,
    ]),
    frame.fruit && here(placeOf(frame.fruit)) && frame.fruit.name,
    ...(run.start.goal?.items ?? []).map((goal) => here(goal.tile) && `goal: ${goal.text}`),
    mark && `marked ${mark.colour ?? ""}`.trim(),
    stage.board.garbled?.some(([x, y]) => here([x, y])) && "garbled",
    Boolean(line) && `on the route, line ${line}`,
    steps.some((step) => step.kind === "bump") && "the route bumps here",
    steps.some((step) => step.caught) && "caught here",
    state.trail?.steps.some((step) => here(step.to)) && "on the previous run's trail",
    groundAt(tile) === " " && ways.length > 0 && `open ${listed(ways)}`,
  );
}
