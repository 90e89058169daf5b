import type { EndMessage } from "../api/messages";
import type { IconName } from "../ui/icons";
import { plural } from "../ui/plural";

export interface Headline {
  tone: "good" | "warn" | "bad" | "info";
  icon: IconName;
  text: string;
}

/** A recording may be someone else's, so its verdict does not say "you". */
export type Source = "run" | "recording";

/** The first words of a verdict. Everything after them comes from the server. */
export function headline(end: EndMessage, source: Source): Headline {
  if (end.passed) return { tone: "good", icon: "check", text: source === "run" ? "You did it!" : "Passed" };
  if (end.error?.kind === "blank") return { tone: "warn", icon: "bulb", text: "Nearly ready" };
  if (end.outcome === "error") return { tone: "bad", icon: "warning", text: "Something needs mending" };
  if (end.outcome === "limit") return { tone: "bad", icon: "warning", text: "The run was stopped" };
  if (end.outcome === "caught") return { tone: "warn", icon: "ghost", text: "Caught!" };
  if (isJudged(end)) return { tone: "warn", icon: "route", text: "Not there yet" };
  if (end.outcome === "cleared") return { tone: "good", icon: "check", text: "Board cleared!" };
  return { tone: "info", icon: "check", text: "Finished" };
}

export function isJudged(end: EndMessage): boolean {
  return end.passed === false || end.checklist !== undefined;
}

export function tally({ ticks, score }: EndMessage): string {
  return `${plural(ticks ?? 0, "tick")}, ${plural(score ?? 0, "point")}`;
}
