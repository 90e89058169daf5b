import type { GoalItem, Point } from "../api/messages";
import { type Goal, type Settings, same } from "./design";

const OPTIONS = ["text", "missing", "inOrder", "part", "rule", "by"];
const ONE_TILE = ["reach", "end"];
const MANY_TILES = ["visit", "avoid"];

export function keyOf(goal: Goal): string {
  return typeof goal === "string" ? goal : (Object.keys(goal).find((key) => !OPTIONS.includes(key)) ?? "");
}

export function amountOf(goal: Goal): unknown {
  return typeof goal === "string" ? true : goal[keyOf(goal)];
}

export function findGoal({ goal = [] }: Settings, key: string): Goal | undefined {
  return goal.find((each) => keyOf(each) === key);
}

/** Replaces the first goal of that kind, adds one, or removes it. Its own wording goes, as it may no longer be true. */
export function setGoal(settings: Settings, key: string, goal: Goal | undefined): void {
  const goals = settings.goal ?? [];
  const index = goals.findIndex((each) => keyOf(each) === key);
  goals.splice(index < 0 ? goals.length : index, 1, ...(goal === undefined ? [] : [goal]));
  settings.goal = goals;
}

export function tilesOf(goal: Goal | undefined): Point[] {
  if (goal === undefined) return [];
  if (ONE_TILE.includes(keyOf(goal))) return [amountOf(goal) as Point];
  return MANY_TILES.includes(keyOf(goal)) ? (amountOf(goal) as Point[]) : [];
}

/** The flags and keep-off signs. */
export function markers({ goal = [] }: Settings): (GoalItem & { tile: Point })[] {
  return goal.flatMap((each) => tilesOf(each).map((tile) => ({ text: "", tile, avoid: keyOf(each) === "avoid" })));
}

/** Moves each marker, or removes it if it gets no tile. */
export function moveMarkers(settings: Settings, move: (tile: Point) => Point | undefined): void {
  if (!settings.goal) return;
  settings.goal = settings.goal.flatMap((goal): Goal[] => {
    const tiles = tilesOf(goal);
    const moved = tiles.map(move).filter((tile) => tile !== undefined);
    if (typeof goal === "string" || same(tiles, moved)) return [goal];
    const key = keyOf(goal);
    if (moved.length === 0) return [];
    if (key === "visit" && moved.length === 1) return [{ reach: moved[0] }];
    return [{ [key]: ONE_TILE.includes(key) ? moved[0] : moved, inOrder: goal.inOrder }];
  });
}

export function moveMarker(settings: Settings, from: Point, to: Point | undefined): void {
  moveMarkers(settings, (tile) => (same(tile, from) ? to : tile));
}

export function addFlag(settings: Settings, tile: Point): void {
  const visit = findGoal(settings, "visit");
  const reach = findGoal(settings, "reach");
  if (typeof visit === "object")
    setGoal(settings, "visit", { visit: [...tilesOf(visit), tile], inOrder: visit.inOrder });
  else setGoal(settings, "reach", reach ? { visit: [...tilesOf(reach), tile] } : { reach: tile });
}

export function addKeepOff(settings: Settings, tile: Point): void {
  setGoal(settings, "avoid", { avoid: [...tilesOf(findGoal(settings, "avoid")), tile] });
}
