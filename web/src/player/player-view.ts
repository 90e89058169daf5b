import type { Direction, Explanation } from "../api/messages";
import { button } from "../ui/button";
import { el } from "../ui/dom";
import { Callout } from "./controls/callout";
import { GhostPicker } from "./controls/ghost-picker";
import { type MazeActions, MazeView } from "./controls/maze-view";
import { Narrator } from "./controls/narrator";
import { overlayMenu } from "./controls/overlay-menu";
import { listenForShortcuts, type ShortcutActions } from "./controls/shortcuts";
import { StatusBar } from "./controls/status-bar";
import { Timeline } from "./controls/timeline";
import { control, Transport } from "./controls/transport";
import { WhyPanel } from "./controls/why-panel";
import { Scenery } from "./draw/scenery";
import { Explanations } from "./model/explanations";
import { DIRECTIONS } from "./model/geometry";
import type { Run } from "./model/run";
import type { ViewState } from "./model/view-state";
import { calloutFor } from "./words/callouts";
import { capitalised } from "./words/names";
import "./player.css";
import "./controls/controls.css";
import "./controls/why-panel.css";

export interface ViewActions extends MazeActions, ShortcutActions {
  scrub(tick: number): void;
  pickDirection(direction: Direction): void;
}

/** The player's elements. It shows a state and reports what the learner does; it changes nothing itself. */
export class PlayerView {
  readonly element: HTMLElement;
  readonly narrator = new Narrator();
  private readonly status = new StatusBar();
  private readonly callout = new Callout();
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly maze: MazeView;
  private readonly timeline: Timeline;
  private readonly transport: Transport;
  private readonly ghosts: GhostPicker;
  private readonly why: WhyPanel;
  private readonly directions: HTMLElement;
  private readonly scenery: Scenery;
  private readonly explanations: Explanations;
  private explained: Explanation[] | undefined;

  constructor(
    private readonly state: ViewState,
    actions: ViewActions,
    readOnly: boolean,
  ) {
    const refresh = () => actions.refresh();
    this.scenery = new Scenery(readOnly);
    this.explanations = new Explanations(refresh);
    this.maze = new MazeView(actions);
    this.timeline = new Timeline((tick) => actions.scrub(tick));
    this.transport = new Transport(actions);
    this.ghosts = new GhostPicker((name) => actions.toggleGhost(name));
    this.why = new WhyPanel(() => this.explanations.retry());
    this.directions = el(
      "div",
      { class: "player-directions", role: "group", "aria-label": "Pick a direction", hidden: true },
      ...DIRECTIONS.map((way) => button(capitalised(way), () => actions.pickDirection(way), { icon: way })),
    );
    const fullScreen =
      document.fullscreenEnabled &&
      control("Full screen", "expand", () => this.toggleFullScreen(), "quiet player-full");
    this.maze.element.append(this.callout.element);
    this.element = el(
      "section",
      { class: "player", "aria-label": "Game player", "data-read-only": readOnly },
      el(
        "div",
        { class: "player-layout" },
        el("div", { class: "player-stage" }, this.status.element, this.maze.element, this.timeline.element),
        el("div", { class: "player-bar" }, this.transport.element, overlayMenu(state.overlays, refresh), fullScreen),
        this.ghosts.element,
        this.why.element,
        this.directions,
      ),
      this.narrator.element,
    );
    listenForShortcuts(this.maze.element, actions);
    this.maze.element.addEventListener("blur", () => actions.hover(undefined));
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !state.picked) return;
      if (document.activeElement === this.why.element) this.ghosts.focus(state.picked);
      actions.toggleGhost(state.picked);
    });
    // Painting at once keeps the maze from being seen stretched for a frame.
    new ResizeObserver(() => state.run && this.paint(state.run)).observe(this.maze.element);
    watchDensity(refresh);
  }

  /** The picked ghost's explanation for the frame on show, once it has arrived. */
  get explanation(): Explanation | undefined {
    return this.explained?.find(({ name }) => name === this.state.picked);
  }

  /** Brings the words and controls up to date. */
  show(run: Run): void {
    const { playhead, question, picked, overlays, reel } = this.state;
    const { tick, playing } = playhead;
    const frame = run.frameAt(tick);
    const ghost = frame.ghosts?.find(({ name }) => name === picked);
    const wanted = !question && (ghost !== undefined || overlays.has("paths"));
    const explained = wanted ? this.explanations.at(run, tick) : undefined;
    this.explained = explained?.state === "ready" ? explained.explanations : undefined;
    this.element.setAttribute("data-shows", question ? "still" : reel.showsPreview ? "preview" : "run");
    this.status.show(frame, overlays);
    this.callout.show(calloutFor(frame), playing);
    this.timeline.show(run, tick);
    this.transport.show(playing, tick === 0, tick === run.lastTick);
    this.ghosts.show(question ? [] : (frame.ghosts ?? []).map(({ name }) => name), picked);
    this.why.show(ghost, explained);
    this.directions.hidden = question?.pick !== "direction";
  }

  paint(run: Run): void {
    const scene = this.scenery.scene(this.state, run, this.explained, this.calm.matches);
    this.maze.draw(run.stageAt(this.state.playhead.tick), scene);
    this.timeline.draw(run);
  }

  private toggleFullScreen(): void {
    void (document.fullscreenElement ? document.exitFullscreen() : this.element.requestFullscreen());
  }
}

/** Calls back when the page is zoomed or moves to a screen with finer or coarser pixels. */
function watchDensity(changed: () => void): void {
  const again = () => {
    changed();
    watchDensity(changed);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", again, { once: true });
}
