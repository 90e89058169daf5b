import type { Frame, GhostName, RunMessage } from "../api/messages";
import { Emitter } from "../ui/emitter";
import { Run } from "./model/run";
import { ViewState } from "./model/view-state";
import { type Outlets, PlayerActions } from "./player-actions";
import type { PlayerEvents, PlayerOptions, PreviewOptions, RunOptions, Still } from "./player-options";
import { PlayerView } from "./player-view";
import { calloutFor } from "./words/callouts";
import { GHOST_NAMES } from "./words/names";
import { narrateExplanation } from "./words/narration";

/** After a hitch or a spell in a hidden tab, playback carries on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

/**
 * Shows a game from the messages of its stream. It fills its host's width, and shrinks to fit if the host has a height.
 * It knows no rule of the game and nothing of the editor.
 */
export class Player extends Emitter<PlayerEvents> {
  private readonly state = new ViewState();
  private readonly actions: PlayerActions;
  private readonly view: PlayerView;
  private incoming: { run: Run; options: RunOptions } | undefined;
  private told: { frame: Frame; ended: boolean } | undefined;
  private explanationOwed = false;
  private stale = false;
  private scheduled = false;
  private lastPaint: number | undefined;

  constructor(host: HTMLElement, { readOnly = false, targets = true }: PlayerOptions = {}) {
    super();
    if (!targets) for (const name of GHOST_NAMES) this.state.overlays.delete(name);
    const outlets: Outlets = {
      refresh: () => this.refresh(),
      say: (words) => this.view.narrator.say(words),
      explain: () => {
        this.explanationOwed = this.state.picked !== undefined;
      },
      emit: (name, detail) => this.emit(name, detail),
    };
    this.actions = new PlayerActions(this.state, outlets, readOnly);
    this.view = new PlayerView(this.state, this.actions, readOnly);
    host.append(this.view.element);
  }

  get tick(): number {
    return this.state.playhead.tick;
  }

  get playing(): boolean {
    return this.state.playhead.playing;
  }

  get frame(): Frame | undefined {
    return this.state.run?.frameAt(this.tick);
  }

  /** Takes a run's messages as they come. The options given with its `start` count. It plays from its first frame. */
  receive(message: RunMessage, options: RunOptions = {}): void {
    if (message.type === "start") this.incoming = { run: new Run(message), options };
    if (!this.incoming) return;
    const { run, options: opening } = this.incoming;
    const { state } = this;
    run.add(message);
    if (message.type === "frame" && run.lastTick === 0) {
      state.question = undefined;
      state.reel.showRun(run);
      state.playhead.cutTo(0, run);
      state.playhead.playing = opening.at === undefined;
      state.picked = opening.ghost ?? state.picked;
    }
    if (message.type === "frame" && run.lastTick <= (opening.at ?? 0) && state.run === run && !this.playing) {
      state.playhead.cutTo(run.lastTick, run);
    }
    this.stale = true;
    this.schedule();
  }

  /** Draws the route of a whole preview stream. Until there is a run, this is also how a world is shown. */
  preview(messages: readonly RunMessage[], { follow = false }: PreviewOptions = {}): void {
    const live = Run.of(messages);
    if (!live) return;
    const { reel, playhead, question } = this.state;
    const sameMoment = !question && reel.shown?.sameWorldAs(live);
    this.state.question = undefined;
    reel.showPreview(live, follow || question !== undefined);
    if (follow) playhead.moveTo(live.route.lastWrittenTick, live);
    else if (reel.shown === live) playhead.cutTo(sameMoment ? playhead.tick : 0, live);
    if (follow) this.actions.narrate();
    this.refresh();
  }

  clearPreview(): void {
    this.state.reel.dropPreview();
    this.refresh();
  }

  /** Lights the stretch of the route that this line draws. */
  setCursorLine(line: number | undefined): void {
    this.state.cursorLine = line;
    this.schedule();
  }

  /** Pauses the last run (or the live path, if there has been no run) on a tick, and may open a ghost's explanation. */
  seek(tick: number, { ghost }: { ghost?: GhostName | undefined } = {}): void {
    this.state.reel.turnToRun();
    this.state.picked = ghost ?? this.state.picked;
    this.actions.scrub(tick);
  }

  /** Pauses on the first tick that a line causes. False if it causes none. */
  seekLine(line: number): boolean {
    const { reel } = this.state;
    const tick = (reel.routed ?? reel.shown)?.route.firstTickOf(line);
    if (tick === undefined) return false;
    reel.turnToRoute();
    this.actions.scrub(tick);
    return true;
  }

  play(): void {
    this.actions.play();
  }

  pause(): void {
    if (this.playing) this.actions.toggle();
  }

  /** Shows one frame as a question, until the next run or preview. Answers come as `tile` or `direction` events. */
  showStill(still: Still): void {
    this.state.ask(still);
    this.refresh();
  }

  private refresh(): void {
    this.update();
    this.schedule();
  }

  private schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    requestAnimationFrame((now) => this.animate(now));
  }

  private animate(now: number): void {
    this.scheduled = false;
    const { run, playhead } = this.state;
    if (!run) return;
    const { tick, playing } = playhead;
    playhead.advance(Math.min((now - (this.lastPaint ?? now)) / 1000, LONGEST_FRAME_SECONDS), run);
    if (playing && !playhead.playing) this.actions.narrate();
    else if (playhead.tick !== tick) this.announce(calloutFor(run.frameAt(playhead.tick)));
    if (this.stale || playhead.tick !== tick || playhead.playing !== playing) this.update();
    this.view.paint(this.state.run ?? run);
    this.lastPaint = playhead.moving ? now : undefined;
    if (playhead.moving) this.schedule();
  }

  private announce(words: string): void {
    if (words) this.view.narrator.say(words);
  }

  /** Brings the controls and the page's listeners up to date. */
  private update(): void {
    const { run, playhead, reel, question } = this.state;
    if (!run) return;
    this.stale = false;
    this.view.show(run);
    if (this.explanationOwed && this.view.explanation) {
      this.explanationOwed = false;
      this.view.narrator.add(narrateExplanation(this.view.explanation));
    }
    if (question) return;
    const frame = run.frameAt(playhead.tick);
    const preview = reel.showsPreview;
    const ended = !preview && run.end !== undefined && playhead.tick === run.lastTick && !playhead.playing;
    const before = this.told;
    this.told = { frame, ended };
    if (frame !== before?.frame) this.emit("tick", { tick: frame.tick, line: frame.line, frame, preview });
    if (ended && !(before?.ended && before.frame === frame)) this.emit("ended", undefined);
  }
}
