import { clamp } from "./geometry";
import type { Run } from "./run";

const GLIDE_TICKS_A_SECOND = 9;
/** Keeps playback moving should two frames share a time. */
const SHORTEST_TICK_SECONDS = 0.02;

/** Where in a run the player is. */
export class Playhead {
  /** The frame whose facts are on show. */
  tick = 0;
  /** Where the characters are drawn: between two ticks while they move. */
  position = 0;
  playing = false;
  speed = 1;

  get moving(): boolean {
    return this.playing || this.position !== this.tick;
  }

  /** A single step glides; a longer jump cuts. */
  moveTo(tick: number, run: Run): void {
    this.playing = false;
    const from = this.tick;
    this.tick = clamp(Math.round(tick), 0, run.lastTick);
    this.position = Math.abs(this.tick - from) === 1 && from <= run.lastTick ? from : this.tick;
  }

  cutTo(tick: number, run: Run): void {
    this.moveTo(tick, run);
    this.position = this.tick;
  }

  advance(seconds: number, run: Run): void {
    if (this.playing) {
      this.play(seconds * this.speed, run);
    } else {
      const reach = seconds * GLIDE_TICKS_A_SECOND;
      this.position = clamp(this.tick, this.position - reach, this.position + reach);
    }
  }

  private play(gameSeconds: number, run: Run): void {
    let left = gameSeconds;
    while (left > 0 && this.position < run.lastTick) {
      const from = Math.floor(this.position);
      const length = Math.max(run.frameAt(from + 1).time - run.frameAt(from).time, SHORTEST_TICK_SECONDS);
      const rest = (from + 1 - this.position) * length;
      this.position = left >= rest ? from + 1 : this.position + left / length;
      left -= rest;
    }
    this.tick = Math.round(this.position);
    if (this.position >= run.lastTick && run.end) this.playing = false;
  }
}
