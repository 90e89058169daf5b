import { ApiError, describeFailure, getJson } from "../api/client";
import { beforeSignOut } from "../school/before-sign-out";
import type { DraftState, DraftStore } from "../workbench/draft-store";
import { type Draft, showHistory } from "./draft-history";
import { type Edit, heldEdits, hold, isHopeless, newWriter, send, sendAll, unlessHopeless } from "./outbox";

const SEND_AFTER_MS = 3000;
const NOT_SAVED = "Your code is not being saved. Download it to keep it.";

interface Start {
  code?: string | undefined;
  revision: number;
  rival?: string | undefined;
  /** Edits of earlier pages that the server does not have yet. */
  earlier: Edit[];
}

/**
 * An account's draft, kept on the server. `sent` is the draft that came with the page, if it brought
 * one. Without `resume` the page starts afresh, and what was saved before is offered as a rival.
 */
export async function openServerDrafts(
  name: string,
  { sent, resume = true }: { sent?: { draft?: Draft }; resume?: boolean },
): Promise<ServerDrafts> {
  const start = await catchUp(name, sent);
  return new ServerDrafts(name, resume ? start : { ...start, code: undefined, rival: start.code });
}

async function catchUp(name: string, sent: { draft?: Draft } | undefined): Promise<Start> {
  const earlier = heldEdits().filter((edit) => edit.name === name);
  try {
    const saved = await sendAll(earlier);
    const path = `/api/drafts?${new URLSearchParams({ name })}`;
    const { draft } = sent && earlier.length === 0 ? sent : await getJson<{ draft?: Draft }>(path);
    return { code: draft?.code, revision: draft?.revision ?? 0, rival: saved?.rival, earlier: [] };
  } catch {
    const last = earlier.at(-1);
    return { code: last?.code, revision: last?.base ?? 0, earlier };
  }
}

export class ServerDrafts implements DraftStore {
  private readonly writer = newWriter();
  private edits = 0;
  private unsent: Edit | undefined;
  private heldByBrowser = true;
  private failure: unknown;
  private timer: number | undefined;
  private listener: (state: DraftState) => void = () => {};

  constructor(
    private readonly name: string,
    private readonly known: Start,
  ) {
    beforeSignOut(() => this.sync().catch(unlessHopeless));
    document.addEventListener("visibilitychange", () => document.hidden && this.syncNow());
    addEventListener("pagehide", () => this.syncNow());
    if (known.earlier.length > 0) this.syncSoon();
  }

  load(): string | undefined {
    return this.known.code;
  }

  save(code: string): void {
    const { name, writer, known } = this;
    if (code === known.rival) known.rival = undefined;
    this.unsent = { name, code, writer, edit: ++this.edits, base: known.revision, at: Date.now() };
    this.heldByBrowser = hold(this.unsent);
    this.syncSoon();
    this.report();
  }

  dismissRival(code: string): void {
    this.known.rival = undefined;
    this.save(code);
  }

  watch(listener: (state: DraftState) => void): void {
    this.listener = listener;
    this.report();
  }

  showHistory(restore: (code: string) => void): void {
    const open = () => showHistory(this.name, restore);
    this.sync().then(open, open);
  }

  /** A failure shows beside the editor, and is tried again. */
  syncNow(): void {
    this.sync().catch((failure) => {
      this.failure = failure;
      if (!isHopeless(failure)) this.syncSoon();
      this.report();
    });
  }

  private syncSoon(): void {
    this.timer ??= window.setTimeout(() => this.syncNow(), SEND_AFTER_MS);
  }

  private async sync(): Promise<void> {
    const { known } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (known.earlier.length > 0) {
      await sendAll(known.earlier);
      known.earlier = [];
    }
    const edit = this.unsent;
    if (edit) {
      const { revision, rival } = await send(edit);
      known.revision = Math.max(known.revision, revision);
      if (rival !== undefined && rival !== known.code) known.rival = rival;
      if (this.unsent === edit) this.unsent = undefined;
    }
    this.failure = undefined;
    this.report();
  }

  private report(): void {
    this.listener({ ...this.state(), rival: this.known.rival });
  }

  private state(): DraftState {
    const { failure } = this;
    if (failure === undefined) {
      const hasCode = this.edits > 0 || this.known.code !== undefined;
      return { label: this.unsent ? "Saving…" : hasCode ? "Saved" : "" };
    }
    if (isHopeless(failure) || (failure instanceof ApiError && failure.status === 401)) {
      return { label: "Not saved", trouble: describeFailure(failure) };
    }
    return this.heldByBrowser ? { label: "Saved here only" } : { label: "Not saved", trouble: NOT_SAVED };
  }
}
