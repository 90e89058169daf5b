import { retryWhileBusy } from "../api/retry";
import { playStream, streamRun } from "../api/runs";
import { PROGRESS_KEY, type Standing } from "../course/progress";
import { BROUGHT_ALONG, ownKeys } from "../school/browser-memory";
import { readStored, writeStored } from "../ui/storage";
import { isLearner } from "./account";
import { heldEdits, hold, newWriter, sendAll, unlessHopeless } from "./outbox";

const DRAFT = "draft:";

/**
 * Sends the server what only this browser has: edits that missed it, and what the account did as a
 * visitor. Each piece is forgotten once it has arrived, so another page can carry on. True if it
 * brought stars.
 */
export async function uploadLocalWork(): Promise<boolean> {
  holdVisitorsDrafts();
  await sendAll(heldEdits());
  if (!readStored(BROUGHT_ALONG)) return false;
  const broughtStars = isLearner() && (await repeatBestRuns());
  writeStored(BROUGHT_ALONG, undefined);
  return broughtStars;
}

function holdVisitorsDrafts(): void {
  for (const key of ownKeys(DRAFT)) {
    const name = key.slice(DRAFT.length);
    const newestFirst = readStored<string[]>(key) ?? [];
    const held = newestFirst.map((code, age) =>
      hold({ name, code, writer: newWriter(), edit: 1, base: 0, at: Date.now() - 1000 * age }),
    );
    if (held.every(Boolean)) writeStored(key, undefined);
  }
}

/** A browser's word for its stars is not taken: the server judges the code again. */
async function repeatBestRuns(): Promise<boolean> {
  const best = readStored<Standing>(PROGRESS_KEY)?.best ?? {};
  const runs = Object.entries(best);
  for (const [lesson, { code, question }] of runs) {
    await retryWhileBusy(() => playStream(streamRun(code, { lesson, question }), () => {})).catch(unlessHopeless);
    delete best[lesson];
    writeStored(PROGRESS_KEY, { best });
  }
  writeStored(PROGRESS_KEY, undefined);
  return runs.length > 0;
}
