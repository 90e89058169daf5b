import type { GhostName, Point } from "../../api/messages";

export const GHOST_NAMES: readonly GhostName[] = ["blinky", "pinky", "inky", "clyde"];

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function ghostTitle(name: GhostName): string {
  return capitalised(name);
}

export function ghostLetter(name: GhostName): string {
  return ghostTitle(name).charAt(0);
}

export function coordinates([x, y]: Point): string {
  return `(${x}, ${y})`.replaceAll("-", "−");
}

export function seconds(time: number): string {
  return `${time.toFixed(2)} s`;
}

export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

export const grouped = new Intl.NumberFormat("en-GB").format;
