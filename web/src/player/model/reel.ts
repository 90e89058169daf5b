import type { Route } from "./route";
import type { Run } from "./run";

/** The games that the player holds: the last run, the one before it and the live path of the code being typed. */
export class Reel {
  /** The game whose frames are on show. */
  shown: Run | undefined;
  private latest: Run | undefined;
  private previous: Run | undefined;
  private live: Run | undefined;

  get showsPreview(): boolean {
    return this.shown !== undefined && this.shown !== this.latest;
  }

  /** The game whose route is drawn on the maze. */
  get routed(): Run | undefined {
    return this.live ?? (this.showsPreview ? undefined : this.latest);
  }

  /** An earlier route to compare it with. */
  get trail(): Route | undefined {
    const earlier = this.routed === this.latest ? this.previous : this.latest;
    return this.shown && earlier?.sameMazeAs(this.shown) ? earlier.route : undefined;
  }

  showRun(run: Run): void {
    // A run that failed before its first move should not wipe out the trail.
    if (this.latest?.lastTick) this.previous = this.latest;
    this.latest = run;
    this.shown = run;
    this.live = undefined;
  }

  /** A run that is being studied stays on show under the live path, unless the world changed or `takeOver` says so. */
  showPreview(live: Run, takeOver: boolean): void {
    if (takeOver || this.showsPreview || !this.shown?.sameWorldAs(live)) this.shown = live;
    const nothingNew = !this.showsPreview && this.latest?.route.equals(live.route);
    this.live = nothingNew ? undefined : live;
  }

  dropPreview(): void {
    this.live = undefined;
  }

  /** Shows the game that the drawn route belongs to. */
  turnToRoute(): void {
    this.shown = this.routed ?? this.shown;
  }

  /** Goes back from a live path to the last run, for a jump to one of its moments. */
  turnToRun(): void {
    if (!this.latest || !this.showsPreview) return;
    this.shown = this.latest;
    this.live = undefined;
  }
}
