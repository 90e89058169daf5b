import type { Frame, GameEvent, GameEventType, Point } from "../../api/messages";

export function eventsOf(frame: Frame, ...types: GameEventType[]): GameEvent[] {
  return frame.events?.filter((event) => types.includes(event.type)) ?? [];
}

export function placeOfEvent(event: GameEvent, frame: Frame): Point {
  return [event.x ?? frame.pac.x, event.y ?? frame.pac.y];
}

/** The event that put everyone back on their start tiles in this frame, if there is one. */
export function restartIn(frame: Frame): GameEvent | undefined {
  return eventsOf(frame, "death", "level")[0];
}
