export interface DraftState {
  /** A word or two beside the editor, such as "Saved". */
  label: string;
  /** A sentence shown as a warning while the code is not safe. */
  trouble?: string | undefined;
  /** A different version, written in another tab or on another device, for the learner to choose. */
  rival?: string | undefined;
}

/** Where a workbench keeps the learner's code between visits. */
export interface DraftStore {
  load(): string | undefined;
  /** Called on every change. It must not destroy a version that this page has never held. */
  save(code: string): void;
  /** The learner chose this code over the rival. */
  dismissRival(code: string): void;
  /** Lets the learner pick an earlier version, if this store keeps any. */
  showHistory?(restore: (code: string) => void): void;
  /** Reports the state now and whenever it changes. */
  watch(listener: (state: DraftState) => void): void;
}
