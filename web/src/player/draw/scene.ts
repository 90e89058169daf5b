import type { Explanation, Frame, GhostName, GoalItem, Mark, Point } from "../../api/messages";
import { placeOf, samePlace } from "../model/geometry";
import { type Overlay, separateAim } from "../model/overlays";
import type { GhostPose, Poses } from "../model/poses";
import type { Morsel } from "../model/stage";
import { clearMargins, drawFood, lightAxes } from "./board";
import { characterRadius, drawCharacters } from "./characters";
import { drawCandidates, drawComingPath, drawConstruction, labelExplanation } from "./construction";
import { drawAnswer, drawCursor, drawEvents, drawGoals, drawMarks } from "./markers";
import { circle, type Pen } from "./pen";
import { drawCaptures, drawSigns, drawTracks, drawTrail, type Tracing } from "./routes";
import { drawTargetLine, drawWish, type Wish } from "./targets";

/** Everything on top of the walls at one instant. */
export interface Scene {
  frame: Frame;
  poses: Poses;
  food: Morsel[];
  goals: readonly GoalItem[];
  marks: readonly Mark[];
  overlays: ReadonlySet<Overlay>;
  route?: Tracing | undefined;
  /** The part of the route that the cursor's line drew. */
  stretch?: Tracing | undefined;
  trail?: Tracing | undefined;
  picked?: GhostName | undefined;
  explanations?: readonly Explanation[] | undefined;
  cursor?: { tile: Point; note: string } | undefined;
  answer?: Point | undefined;
  /** Whether flashing ghosts are in the pale half of their flash. */
  pale: boolean;
}

/** How faint the other ghosts' marks are while one is being explained. */
const ASIDE = 0.3;

export function drawScene(pen: Pen, scene: Scene): void {
  const { frame, poses, overlays, picked } = scene;
  const explanation = scene.explanations?.find(({ name }) => name === picked);

  drawMarks(pen, scene.marks);
  if (scene.trail) drawTrail(pen, scene.trail);
  drawRoutes(pen, scene, drawTracks);
  if (overlays.has("paths")) drawComingPaths(pen, scene);
  drawFood(pen, scene.food);
  drawRoutes(pen, scene, drawSigns);
  if (pen.view.cropped) clearMargins(pen);
  drawGoals(pen, scene.goals);
  forEachOverlaid(pen, scene, (pose) => drawWishes(pen, scene, pose));
  if (scene.route) drawCaptures(pen, scene.route);
  if (explanation) drawConstruction(pen, explanation);
  const spotlight = poses.ghosts.find(({ ghost }) => ghost.name === picked);
  if (spotlight) {
    pen.fill(circle(spotlight.at, characterRadius(pen) * 1.6), pen.theme.inks[spotlight.ghost.name], 0.22);
  }
  if (explanation) drawCandidates(pen, explanation);
  // The winning tile takes the place of an explained ghost's arrow.
  const arrows = (name: GhostName) => overlays.has(name) && name !== explanation?.name;
  drawCharacters(pen, frame, poses, { arrows, pale: scene.pale });
  if (explanation) labelExplanation(pen, explanation);
  drawEvents(pen, frame, poses);

  if (scene.answer) drawAnswer(pen, scene.answer);
  if (scene.cursor) {
    if (overlays.has("numbers")) lightAxes(pen, scene.cursor.tile);
    drawCursor(pen, scene.cursor.tile, scene.cursor.note);
  }
}

function drawRoutes(pen: Pen, { route, stretch, picked }: Scene, draw: typeof drawTracks): void {
  pen.faded(picked ? 0.5 : 1, () => {
    if (route) draw(pen, route, false);
    if (stretch) draw(pen, stretch, true);
  });
}

function forEachOverlaid(pen: Pen, { poses, overlays, picked }: Scene, draw: (pose: GhostPose) => void): void {
  for (const pose of poses.ghosts) {
    const { name } = pose.ghost;
    if (overlays.has(name)) pen.faded(picked && picked !== name ? ASIDE : 1, () => draw(pose));
  }
}

function drawComingPaths(pen: Pen, scene: Scene): void {
  forEachOverlaid(pen, scene, ({ ghost }) => {
    const explanation = scene.explanations?.find(({ name }) => name === ghost.name);
    if (explanation) drawComingPath(pen, placeOf(ghost), explanation);
  });
}

function drawWishes(pen: Pen, { frame, poses, picked }: Scene, { at, ghost }: GhostPose): void {
  const wish = (kind: Wish["kind"], from: Point, place: Point): Wish => {
    const onPac = samePlace(place, placeOf(frame.pac));
    return { kind, name: ghost.name, from, place: onPac ? poses.pac.at : place, onPac };
  };
  const aim = separateAim(ghost, frame, ghost.name === picked);
  if (aim) drawWish(pen, wish("aim", poses.pac.at, aim));
  if (!ghost.target) return;
  const target = wish("target", at, ghost.target);
  drawTargetLine(pen, target);
  drawWish(pen, target);
}
