import { button } from "../ui/button";
import { el, fill } from "../ui/dom";
import { icon } from "../ui/icons";
import type { Crowd } from "./crowd";

const TICKS_A_SECOND = 4;
const SPEEDS = [0.5, 1, 2, 4, 16];

/** Plays a crowd. `show` gets a position in ticks, or nothing once the replay is over and the routes should return. */
export class ReplayBar {
  private readonly toggle = button("", () => (this.playing ? this.pause() : this.play()), { kind: "primary" });
  private readonly slider = el("input", { type: "range", min: 0, step: 1, "aria-label": "Tick" });
  private readonly speed = el(
    "select",
    { "aria-label": "Speed" },
    ...SPEEDS.map((value) => el("option", { value, selected: value === 1 }, `${value}×`)),
  );
  private readonly clock = el("span", { class: "map-clock" });
  readonly element = el("div", { class: "map-replay" }, this.toggle, this.slider, this.speed, this.clock);
  private crowd: Crowd | undefined;
  private subject = "";
  private position = 0;
  private playing = false;
  private frame = 0;

  constructor(private readonly show: (crowd: Crowd, position: number | undefined) => void) {
    this.slider.addEventListener("input", () => {
      this.position = this.slider.valueAsNumber;
      this.pause();
    });
  }

  /** Whether a replay is playing, or paused part of the way through. */
  get underWay(): boolean {
    return this.position < (this.crowd?.lastTick ?? 0);
  }

  load(crowd: Crowd, subject: string): void {
    this.crowd = crowd;
    this.subject = subject;
    this.position = crowd.lastTick;
    this.slider.max = `${crowd.lastTick}`;
    this.slider.disabled = this.toggle.disabled = crowd.lastTick === 0;
    this.pause();
  }

  play(): void {
    if (!this.underWay) this.position = 0;
    this.setPlaying(true);
    this.advance(performance.now(), performance.now());
  }

  private pause(): void {
    this.setPlaying(false);
    this.refresh();
  }

  private setPlaying(playing: boolean): void {
    cancelAnimationFrame(this.frame);
    this.playing = playing;
    const label = playing ? "Pause" : this.underWay ? "Carry on" : `Replay ${this.subject}`;
    fill(this.toggle, icon(playing ? "pause" : "play"), label);
  }

  private advance(before: number, now: number): void {
    const seconds = Math.min(Math.max(now - before, 0) / 1000, 0.25);
    this.position += seconds * TICKS_A_SECOND * Number(this.speed.value);
    if (this.underWay) {
      this.refresh();
      this.frame = requestAnimationFrame((next) => this.advance(now, next));
    } else {
      this.pause();
    }
  }

  private refresh(): void {
    if (!this.crowd) return;
    const tick = Math.floor(this.position);
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.slider.value = `${tick}`;
    this.clock.textContent = this.underWay ? `Tick ${tick} · ${this.crowd.stillPlaying(tick)} still going` : "";
    this.show(this.crowd, this.underWay ? (calm ? tick : this.position) : undefined);
  }
}
