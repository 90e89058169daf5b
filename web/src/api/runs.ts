import { ApiError, postJson, streamJson } from "./client";
import type { Direction, EndMessage, RunMessage } from "./messages";

/** A world as the server reads it. The browser only passes it on. */
export type World = Record<string, unknown>;

/** A lesson, a world or neither; further fields go to the server as they are. */
export interface RunSubject {
  lesson?: string | undefined;
  world?: World | undefined;
  [field: string]: unknown;
}

export type RunStream = AsyncIterable<RunMessage[]>;

export function streamRun(code: string, subject: RunSubject, signal?: AbortSignal): RunStream {
  return streamJson("/api/runs", { body: { ...subject, code }, signal });
}

/** Hands over each message as it arrives, and resolves with the last. */
export async function playStream(stream: RunStream, receive: (message: RunMessage) => void): Promise<EndMessage> {
  let last: RunMessage | undefined;
  for await (const batch of stream) {
    for (last of batch) receive(last);
  }
  if (last?.type !== "end") throw new ApiError("The reply was cut short.", 0);
  return last;
}

/** A run on the small budget, which never counts as an attempt. */
export async function fetchPreview(code: string, subject: RunSubject): Promise<RunMessage[]> {
  const batches: RunMessage[][] = [];
  for await (const batch of streamRun(code, { ...subject, preview: true })) batches.push(batch);
  return batches.flat();
}

export interface RouteHint {
  message: string;
  /** The last moment with a way out. */
  tick?: number;
  line?: number;
  direction?: Direction;
}

export function fetchHint(replay: string, lesson: string | undefined): Promise<RouteHint> {
  return postJson("/api/hints", { replay, lesson });
}

export interface Share {
  id: string;
  url: string;
}

export function createShare(code: string, subject: RunSubject): Promise<Share> {
  return postJson("/api/shares", { ...subject, code });
}
