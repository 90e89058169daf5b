import type { Frame, GameEvent } from "../../api/messages";
import { eventsOf } from "../model/events";
import { capitalised, ghostTitle, grouped, listed } from "./names";

/** What happened in a frame, in a few words. Dots are too common to mention. */
export function calloutFor(frame: Frame): string {
  const sentences = (frame.events ?? []).map((event) => sentenceFor(event, frame));
  return [...sentences, reversals(frame)].filter(Boolean).join(" ");
}

function sentenceFor(event: GameEvent, frame: Frame): string {
  const ghost = event.ghost ? ghostTitle(event.ghost) : "a ghost";
  const points = event.points ? ` +${grouped(event.points)}` : "";
  switch (event.type) {
    case "bump":
      return "Bump! That is a wall.";
    case "energizer":
      return "Energizer!";
    case "ghost-eaten":
      return `Ate ${ghost}!${points}`;
    case "fruit-eaten":
      return `Fruit!${points}`;
    case "mode":
      return `${capitalised(frame.mode)} begins.`;
    case "fright-over":
      return "The fright is over.";
    case "release":
      return `${capitalised(ghost)} leaves the house.`;
    case "caught":
      return `Caught by ${ghost}!`;
    case "death":
      return `Caught by ${ghost}: one life lost.`;
    case "cleared":
      return "Board cleared!";
    case "level":
      return `Level ${frame.level}!`;
    case "extra-life":
      return "Extra life!";
    case "dot":
    case "reversal":
      return "";
  }
}

function reversals(frame: Frame): string {
  const names = eventsOf(frame, "reversal").flatMap(({ ghost }) => (ghost ? ghostTitle(ghost) : []));
  if (names.length === 0) return "";
  if (names.length === 4) return "All four ghosts reverse!";
  return `${listed(names)} ${names.length === 1 ? "reverses" : "reverse"}!`;
}
