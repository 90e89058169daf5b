import { ApiError, describeFailure, postJson, request } from "../api/client";
import { retryWhileBusy } from "../api/retry";
import { Emitter } from "../ui/emitter";
import { readStored, writeStored } from "../ui/storage";
import type { Design, PageData, Standing } from "./design";
import { DesignStore } from "./design-store";

const PAUSE_MS = 300;
const RETRY_MS = 3000;
const CONFLICT = 409;

export interface SaveState {
  saved: boolean;
  trouble?: string;
  /** Another tab has saved something else, and the teacher must choose. */
  conflict?: boolean;
}

interface Unsaved {
  revision: number;
  design: Design;
}

/** Saves the design after each pause, and has it checked. Until it is saved, the browser holds a copy. */
export class Keeper extends Emitter<{ saving: SaveState; standing: Standing }> {
  readonly store: DesignStore;
  readonly api: string;
  private readonly storageKey: string;
  private revision: number;
  private saved: Design;
  private checked: { design: Design; standing: Standing } | undefined;
  private overwrite = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private checking = new AbortController();
  private queue: Promise<unknown> = Promise.resolve();

  constructor({ id, revision, design }: PageData) {
    super();
    this.api = `/api/exercises/${id}`;
    this.storageKey = `exercise:${id}`;
    const unsaved = readStored<Unsaved>(this.storageKey);
    this.saved = design;
    this.revision = unsaved?.revision ?? revision;
    this.store = new DesignStore(unsaved?.design ?? design);
    this.store.on("change", () => this.changed());
    addEventListener("beforeunload", (event) => {
      if (this.saved !== this.store.design) event.preventDefault();
    });
  }

  /** Saves and checks now. Resolves with undefined if that failed, or if the design has changed again. */
  settle(): Promise<Standing | undefined> {
    return this.enqueue("review");
  }

  /** Gives the design to the learners who have the exercise. */
  release(): Promise<Standing | undefined> {
    this.checked = undefined;
    return this.enqueue("release");
  }

  recheck(): Promise<Standing | undefined> {
    this.checked = undefined;
    return this.settle();
  }

  keepMine(): void {
    this.overwrite = true;
    this.settle();
  }

  takeTheOther(): void {
    writeStored(this.storageKey, undefined);
    this.saved = this.store.design;
    location.reload();
  }

  private changed(): void {
    this.holdCopy();
    this.emit("saving", { saved: false });
    this.after(PAUSE_MS);
  }

  private holdCopy(): void {
    const { design } = this.store;
    writeStored(this.storageKey, design === this.saved ? undefined : { revision: this.revision, design });
  }

  private after(pause: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      // A slow check of an older design must not hold up the save.
      this.checking.abort();
      this.settle();
    }, pause);
  }

  private enqueue(action: "review" | "release"): Promise<Standing | undefined> {
    clearTimeout(this.timer);
    const turn = this.queue.then(() => this.sync(action)).catch((failure) => this.failed(failure));
    this.queue = turn;
    return turn;
  }

  private async sync(action: string): Promise<Standing | undefined> {
    const { design } = this.store;
    if (design !== this.saved) await this.save(design);
    if (design !== this.store.design) return undefined;
    this.emit("saving", { saved: true });
    if (this.checked?.design === design) return this.checked.standing;
    this.checking = new AbortController();
    const { signal } = this.checking;
    const standing = await retryWhileBusy(() => postJson<Standing>(`${this.api}/${action}`, {}, signal), { signal });
    if (design !== this.store.design) return undefined;
    this.checked = { design, standing };
    this.emit("standing", standing);
    return standing;
  }

  private async save(design: Design): Promise<void> {
    const body = { revision: this.revision, design, overwrite: this.overwrite };
    const reply = await request(this.api, { method: "PUT", body });
    this.revision = (await reply.json()).revision;
    this.saved = design;
    this.checked = undefined;
    this.overwrite = false;
    this.holdCopy();
  }

  private failed(failure: unknown): undefined {
    if (failure instanceof DOMException && failure.name === "AbortError") return undefined;
    const status = failure instanceof ApiError ? failure.status : 0;
    const saved = this.saved === this.store.design;
    this.emit("saving", { saved, trouble: describeFailure(failure), conflict: status === CONFLICT });
    if (status === 0 || status >= 500) this.after(RETRY_MS);
    return undefined;
  }
}
