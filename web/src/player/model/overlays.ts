import type { Frame, Ghost, GhostName, Point } from "../../api/messages";
import { samePlace } from "./geometry";

/** What can be switched on and off above the maze. A ghost's name stands for its target and aim. */
export type Overlay = GhostName | "paths" | "route" | "trail" | "numbers";

export const USUAL_OVERLAYS: readonly Overlay[] = ["blinky", "pinky", "inky", "clyde", "route", "trail", "numbers"];

/** A ghost's aim, where it is worth a mark of its own beside the target. */
export function separateAim(ghost: Ghost, frame: Frame, picked: boolean): Point | undefined {
  const scattering = frame.mode === "scatter" && ghost.state === "roaming";
  return (scattering || picked) && !samePlace(ghost.aim, ghost.target) ? ghost.aim : undefined;
}
