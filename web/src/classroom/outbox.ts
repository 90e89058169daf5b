import { ApiError, request } from "../api/client";
import { ownKeys } from "../school/browser-memory";
import { readStored, writeStored } from "../ui/storage";

/** Code on its way to the server, as `PUT /api/drafts` takes it. */
export interface Edit {
  name: string;
  code: string;
  writer: string;
  edit: number;
  base: number;
  /** When it was made, so that waiting edits are sent in their order. */
  at: number;
}

export interface Saved {
  revision: number;
  /** Code from another tab or device that this has replaced. */
  rival?: string;
}

const PREFIX = "unsent:";
/** Browsers let a request outlive its page only up to 64 kB. */
const MOST_KEEPALIVE_CHARACTERS = 10_000;

export function newWriter(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("");
}

/** Keeps an edit in the browser until the server has it. False if the browser will not. */
export function hold(edit: Edit): boolean {
  return writeStored(PREFIX + edit.writer, edit);
}

/** Those of every page, oldest first. */
export function heldEdits(): Edit[] {
  return ownKeys(PREFIX)
    .flatMap((key) => readStored<Edit>(key) ?? [])
    .sort((one, other) => one.at - other.at);
}

export async function send(edit: Edit): Promise<Saved> {
  const keepalive = edit.code.length < MOST_KEEPALIVE_CHARACTERS;
  const saved: Saved = await (await request("/api/drafts", { method: "PUT", body: edit, keepalive })).json();
  const key = PREFIX + edit.writer;
  if (readStored<Edit>(key)?.edit === edit.edit) writeStored(key, undefined);
  return saved;
}

/** Rejects if any might still be saved by trying again. */
export async function sendAll(edits: Edit[]): Promise<Saved | undefined> {
  let last: Saved | undefined;
  for (const edit of edits) last = await send(edit).catch(unlessHopeless);
  return last;
}

/** Whether the server refused the thing itself, so that sending it again would not help. */
export function isHopeless(failure: unknown): boolean {
  return failure instanceof ApiError && [400, 404, 410, 413, 422].includes(failure.status);
}

export function unlessHopeless(failure: unknown): undefined {
  if (!isHopeless(failure)) throw failure;
}
