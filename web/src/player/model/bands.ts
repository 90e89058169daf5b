import type { Frame, Mode } from "../../api/messages";

export type Phase = Mode | "fright";

export interface Band {
  phase: Phase;
  from: number;
  /** The tick at which the next band begins, or the last one. */
  to: number;
}

export function phaseOf(frame: Frame): Phase {
  return frame.fright ? "fright" : frame.mode;
}

export function bandsOf(frames: readonly Frame[]): Band[] {
  const bands: Band[] = [];
  frames.forEach((frame, tick) => {
    const open = bands.at(-1);
    if (open) open.to = tick;
    if (open?.phase !== phaseOf(frame)) bands.push({ phase: phaseOf(frame), from: tick, to: tick });
  });
  return bands;
}
