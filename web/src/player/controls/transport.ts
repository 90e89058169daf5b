import { button } from "../../ui/button";
import { el, fill } from "../../ui/dom";
import { type IconName, icon } from "../../ui/icons";

export interface TransportActions {
  restart(): void;
  stepLine(by: 1 | -1): void;
  step(by: 1 | -1): void;
  toggle(): void;
  setSpeed(speed: number): void;
}

const SPEEDS: [speed: number, label: string][] = [
  [0.25, "¼×"],
  [0.5, "½×"],
  [1, "1×"],
  [2, "2×"],
  [4, "4×"],
  [16, "16×"],
  [64, "64×"],
];

export function control(label: string, name: IconName, act: () => void, kind = "quiet"): HTMLButtonElement {
  return button(label, act, { icon: name, iconOnly: true, kind: `small ${kind}` });
}

/** Play, pause, step and speed. */
export class Transport {
  readonly element: HTMLElement;
  private readonly play: HTMLButtonElement;
  private readonly backwards: HTMLButtonElement[];
  private readonly forwards: HTMLButtonElement[];

  constructor(actions: TransportActions) {
    this.play = control("Play", "play", () => actions.toggle(), "player-play");
    this.backwards = [
      control("Restart", "reset", () => actions.restart()),
      control("Back one line", "lineBack", () => actions.stepLine(-1), "quiet player-by-line"),
      control("Step back", "stepBack", () => actions.step(-1)),
    ];
    this.forwards = [
      control("Step forward", "stepForward", () => actions.step(1)),
      control("Forward one line", "lineForward", () => actions.stepLine(1), "quiet player-by-line"),
    ];
    const speed = el(
      "select",
      { class: "player-speed", "aria-label": "Speed", title: "Speed" },
      ...SPEEDS.map(([value, label]) => el("option", { value, selected: value === 1 }, label)),
    );
    speed.addEventListener("change", () => actions.setSpeed(Number(speed.value)));
    this.element = el(
      "div",
      { class: "player-transport", role: "group", "aria-label": "Playback" },
      ...this.backwards,
      this.play,
      ...this.forwards,
      speed,
    );
  }

  show(playing: boolean, atStart: boolean, atEnd: boolean): void {
    const label = playing ? "Pause" : "Play";
    if (this.play.title !== label) {
      this.play.title = label;
      this.play.setAttribute("aria-label", label);
      fill(this.play, icon(playing ? "pause" : "play"));
    }
    // Not `disabled`, which would drop the focus of someone who steps to either end.
    for (const each of this.backwards) each.setAttribute("aria-disabled", `${atStart}`);
    for (const each of this.forwards) each.setAttribute("aria-disabled", `${atEnd}`);
  }
}
