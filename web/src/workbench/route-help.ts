import { describeFailure } from "../api/client";
import type { Capture, EndMessage, GhostName } from "../api/messages";
import { retryWhileBusy } from "../api/retry";
import type { RouteHint } from "../api/runs";
import { ghostTitle } from "../player/words/names";
import { button } from "../ui/button";
import { type Child, el, fill } from "../ui/dom";

export interface RouteHelpers {
  seek(tick: number, ghost?: GhostName): void;
  /** Absent where the solver may not help. */
  askSolver: (() => Promise<RouteHint>) | undefined;
}

/** "Why was I caught?" and the solver's hint, each with a jump to the moment that it speaks of. */
export function routeHelp({ capture, passed, outcome }: EndMessage, helpers: RouteHelpers): Child {
  const advice = el("p", { class: "route-hint" });
  const stuck = !passed && outcome !== "cleared" && outcome !== "error" && outcome !== "limit";
  const label = capture ? "Show my last way out" : "Hint for my route";
  const solver = stuck && solverButton(label, advice, helpers);
  if (!capture && !solver) return undefined;
  return el(
    "div",
    { class: "route-help" },
    capture && el("p", {}, el("strong", {}, "Why was I caught? "), capture.message),
    el("div", { class: "cluster" }, ...(capture ? captureJumps(capture, helpers) : []), solver),
    advice,
  );
}

function captureJumps({ ghost, tick, committedTick }: Capture, { seek }: RouteHelpers): Child[] {
  const jump = (label: string, to: number) => button(label, () => seek(to, ghost), { kind: "small" });
  return [
    jump("Show the catch", tick),
    committedTick !== undefined && jump(`Show ${ghostTitle(ghost)}'s last choice`, committedTick),
  ];
}

function solverButton(label: string, advice: HTMLElement, { askSolver, seek }: RouteHelpers): Child {
  if (!askSolver) return undefined;
  let asked: Promise<RouteHint> | undefined;
  const onBusy = () => fill(advice, "The server is busy. Trying again…");
  const ask = async () => {
    if (!asked) fill(advice, "Looking for a way…");
    asked ??= retryWhileBusy(askSolver, { onBusy });
    try {
      const hint = await asked;
      fill(advice, hint.message);
      // A newer run may have taken this verdict's place meanwhile.
      if (hint.tick !== undefined && advice.isConnected) seek(hint.tick);
    } catch (failure) {
      asked = undefined;
      fill(advice, describeFailure(failure));
    }
    advice.scrollIntoView({ block: "nearest" });
  };
  return button(label, ask, { icon: "bulb", kind: "small" });
}
