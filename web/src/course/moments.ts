import type { EndMessage } from "../api/messages";
import type { MomentView } from "./lesson-view";

export interface MomentActions {
  /** Opens the moment in the learner's run, which is in the player. */
  seek(moment: MomentView): void;
  /** Plays the lesson's own demo of it, or else this code. */
  watch(moment: MomentView, code?: string): void;
}

/** "Things to watch": each opens in the learner's own run if that shows it, else in a demo. */
export class Moments {
  private inOwnRun: readonly string[] = [];
  private solution: string | undefined;
  private readonly buttons = new Map<MomentView, HTMLElement>();

  constructor(
    moments: readonly MomentView[],
    private readonly actions: MomentActions,
  ) {
    for (const moment of moments) {
      const button = document.querySelector<HTMLElement>(`[data-moment="${moment.id}"]`);
      button?.addEventListener("click", () => this.open(moment));
      if (button) this.buttons.set(moment, button);
    }
    this.showLocks();
  }

  record(end: EndMessage): void {
    this.inOwnRun = end.moments ?? [];
    this.solution = end.solution ?? this.solution;
    this.showLocks();
  }

  /** The player no longer holds the learner's run. */
  forgetRun(): void {
    this.inOwnRun = [];
    this.showLocks();
  }

  private open(moment: MomentView): void {
    if (this.inOwnRun.includes(moment.id)) this.actions.seek(moment);
    else if (!this.isLocked(moment)) this.actions.watch(moment, moment.locked ? this.solution : undefined);
  }

  private isLocked({ id, locked = false }: MomentView): boolean {
    return locked && this.solution === undefined && !this.inOwnRun.includes(id);
  }

  private showLocks(): void {
    for (const [moment, button] of this.buttons) button.ariaDisabled = String(this.isLocked(moment));
  }
}
