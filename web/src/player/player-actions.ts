import type { Direction, GhostName, Point } from "../api/messages";
import { DIRECTIONS, distance, onBoard, placeOf, samePlace, shifted, shortestHop, VECTORS } from "./model/geometry";
import type { Run } from "./model/run";
import type { Question, ViewState } from "./model/view-state";
import type { PlayerEvents } from "./player-options";
import type { ViewActions } from "./player-view";
import { narrateFrame, narrateTile } from "./words/narration";

export interface Outlets {
  refresh(): void;
  say(words: string): void;
  /** Speaks the picked ghost's explanation as soon as there is one. */
  explain(): void;
  emit<Name extends keyof PlayerEvents>(name: Name, detail: PlayerEvents[Name]): void;
}

/** What each click and key does to the player's state. */
export class PlayerActions implements ViewActions {
  /** Where the keyboard's cursor was, so that it can come back there after the focus has been away. */
  private explored: Point | undefined;

  constructor(
    private readonly state: ViewState,
    private readonly outlets: Outlets,
    private readonly readOnly: boolean,
  ) {}

  refresh(): void {
    this.outlets.refresh();
  }

  toggle(): void {
    if (this.state.playhead.playing) this.scrub(this.state.playhead.tick);
    else this.play();
  }

  play(): void {
    const { run, playhead, reel, question } = this.state;
    if (question) return;
    if (!run || reel.showsPreview) {
      this.outlets.emit("runWanted", undefined);
      return;
    }
    if (run.end && playhead.tick === run.lastTick) playhead.cutTo(0, run);
    playhead.playing = true;
    this.refresh();
  }

  /** Pauses on a tick and narrates it. */
  scrub(tick: number): void {
    const { run, playhead } = this.state;
    if (!run) return;
    playhead.moveTo(tick, run);
    this.narrate();
    this.refresh();
  }

  restart(): void {
    this.scrub(0);
  }

  step(by: 1 | -1): void {
    this.scrub(this.state.playhead.tick + by);
  }

  stepLine(by: 1 | -1): void {
    const { run, playhead } = this.state;
    if (run) this.scrub(by === 1 ? run.route.endOfNextLine(playhead.tick) : run.route.startOfLine(playhead.tick));
  }

  setSpeed(speed: number): void {
    this.state.playhead.speed = speed;
  }

  narrate(): void {
    const { run, playhead, picked } = this.state;
    if (!run) return;
    this.outlets.say(narrateFrame(run.frameAt(playhead.tick), picked));
    this.outlets.explain();
  }

  toggleGhost(name: GhostName): void {
    const { state } = this;
    if (state.question || !this.ghostsOnShow().some((ghost) => ghost.name === name)) return;
    state.picked = state.picked === name ? undefined : name;
    this.outlets.say("");
    this.outlets.explain();
    this.refresh();
  }

  hover(tile: Point | undefined): void {
    if (tile === this.state.cursor || samePlace(tile, this.state.cursor)) return;
    this.state.cursor = tile;
    this.refresh();
  }

  explore(direction: Direction): void {
    const { run, playhead } = this.state;
    if (!run) return;
    const { size } = run.stageAt(playhead.tick);
    const from = this.cursorIn(run);
    const to = shifted(from, VECTORS[direction]);
    this.visit(onBoard(to, size) ? to : from, run);
  }

  findPac(): void {
    const { run, playhead } = this.state;
    if (run) this.visit(placeOf(run.frameAt(playhead.tick).pac), run);
  }

  chooseTile(): void {
    const tile = this.state.run && this.cursorIn(this.state.run);
    if (tile) this.click(tile, tile, 0);
  }

  click(tile: Point, place: Point, reach: number): void {
    const { state } = this;
    state.cursor = tile;
    const away = (ghost: { x: number; y: number }) => distance(placeOf(ghost), place);
    const [ghost] = this.ghostsOnShow()
      .filter((each) => away(each) <= reach)
      .sort((a, b) => away(a) - away(b));
    if (state.question) this.answer(state.question, tile);
    else if (ghost) this.toggleGhost(ghost.name);
    else this.followRoute(tile);
    this.outlets.emit("tile", tile);
    this.refresh();
  }

  pickDirection(direction: Direction): void {
    this.outlets.emit("direction", direction);
  }

  private ghostsOnShow() {
    return this.state.run?.frameAt(this.state.playhead.tick).ghosts ?? [];
  }

  private cursorIn(run: Run): Point {
    const { tick } = this.state.playhead;
    const last = this.state.cursor ?? this.explored;
    return last && onBoard(last, run.stageAt(tick).size) ? last : placeOf(run.frameAt(tick).pac);
  }

  private visit(tile: Point, run: Run): void {
    this.explored = tile;
    this.hover(tile);
    this.outlets.say(narrateTile(tile, run, this.state));
  }

  private followRoute(tile: Point): void {
    const step = this.state.routed?.route.stepOnto(tile, this.state.playhead.tick);
    if (!step?.line) return;
    this.state.reel.turnToRoute();
    this.scrub(step.tick);
    if (!this.readOnly) this.outlets.emit("line", step.line);
  }

  private answer(question: Question, tile: Point): void {
    if (question.pick === "tile") question.answer = tile;
    if (question.pick !== "direction") return;
    const mover = question.frame.ghosts?.find(({ name }) => name === question.ghost) ?? question.frame.pac;
    const hop = shortestHop(placeOf(mover), tile, question.run.stageAt(0).size);
    const direction = DIRECTIONS.find((way) => samePlace(VECTORS[way], hop));
    if (direction) this.pickDirection(direction);
  }
}
