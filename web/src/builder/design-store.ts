import { Emitter } from "../ui/emitter";
import { type Design, same } from "./design";

const MOST_UNDOS = 200;

/** The design and its history. A design is never changed in place, so it can be compared by identity. */
export class DesignStore extends Emitter<{ change: Design }> {
  private past: Design[] = [];
  private future: Design[] = [];
  private gesture: unknown;

  constructor(public design: Design) {
    super();
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Edits in a row that name the same gesture, such as one stroke or one field, are undone together. */
  edit(change: (draft: Design) => void, gesture?: unknown): void {
    const draft = structuredClone(this.design);
    change(draft);
    if (same(draft, this.design)) return;
    // A copied lesson's own wording of its world would hide the change.
    if (!same(draft.world, this.design.world)) delete draft.settings.world;
    if (gesture === undefined || gesture !== this.gesture) this.past = [...this.past.slice(-MOST_UNDOS), this.design];
    this.future = [];
    this.become(draft, gesture);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Calls back now, and after every change. */
  watch(listener: (design: Design) => void): void {
    this.on("change", listener);
    listener(this.design);
  }

  private travel(from: Design[], to: Design[]): void {
    const design = from.pop();
    if (!design) return;
    to.push(this.design);
    this.become(design, undefined);
  }

  private become(design: Design, gesture: unknown): void {
    this.design = design;
    this.gesture = gesture;
    this.emit("change", design);
  }
}
