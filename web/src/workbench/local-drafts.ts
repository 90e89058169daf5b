import { readStored, watchStored, writeStored } from "../ui/storage";
import type { DraftState, DraftStore } from "./draft-store";

const MOST_VERSIONS = 5;
const NOT_SAVED = "This browser is not saving your code. Download it to keep it.";

/**
 * A draft in localStorage, as a list of versions with the newest first. A tab replaces only the
 * version that it holds itself, so what another tab wrote stays until the learner chooses.
 */
export class LocalDrafts implements DraftStore {
  private readonly key: string;
  private held: string | undefined;
  private blocked = false;
  private listener: (state: DraftState) => void = () => {};

  /**
   * `name` is a lesson's id, or a path such as "/play". Without `resume` the page starts afresh,
   * and what was saved before is offered as a rival.
   */
  constructor(
    name: string,
    private readonly options = { resume: true },
  ) {
    this.key = `draft:${name}`;
  }

  load(): string | undefined {
    this.held = this.options.resume ? this.versions()[0] : undefined;
    return this.held;
  }

  save(code: string): void {
    const others = this.rivals().filter((version) => version !== code);
    this.write(code, others);
  }

  dismissRival(shown: string): void {
    this.write(shown, this.rivals().slice(1));
  }

  watch(listener: (state: DraftState) => void): void {
    this.listener = listener;
    watchStored(this.key, () => this.report());
    this.report();
  }

  private versions(): string[] {
    return readStored<string[]>(this.key) ?? [];
  }

  private rivals(): string[] {
    return this.versions().filter((version) => version !== this.held);
  }

  private write(code: string, others: string[]): void {
    this.blocked = !writeStored(this.key, [code, ...others].slice(0, MOST_VERSIONS));
    if (!this.blocked) this.held = code;
    this.report();
  }

  private report(): void {
    this.listener(
      this.blocked
        ? { label: "Not saved", trouble: NOT_SAVED }
        : { label: this.held === undefined ? "" : "Saved", rival: this.rivals()[0] },
    );
  }
}
