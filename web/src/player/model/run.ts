import type { EndMessage, Frame, Mark, RunMessage, StartMessage } from "../../api/messages";
import { eventsOf, placeOfEvent } from "./events";
import { clamp, placeOf, tileKey } from "./geometry";
import { Route } from "./route";
import { Stage } from "./stage";

/** A streamed game, indexed as it arrives so that no tick needs the earlier ones replayed. */
export class Run {
  readonly frames: Frame[] = [];
  readonly route = new Route();
  end: EndMessage | undefined;
  private readonly stages: [Stage, ...Stage[]];
  private readonly marksByTile = new Map<string, { tick: number; mark: Mark }[]>();

  constructor(readonly start: StartMessage) {
    this.stages = [new Stage(start)];
  }

  /** The game that a whole stream describes, unless it has no frame. */
  static of(messages: readonly RunMessage[]): Run | undefined {
    const [start, ...rest] = messages;
    if (start?.type !== "start") return undefined;
    const run = new Run(start);
    for (const message of rest) run.add(message);
    return run.frames.length > 0 ? run : undefined;
  }

  add(message: RunMessage): void {
    if (message.type === "frame") this.addFrame(message);
    else if (message.type === "board") this.stages.push(new Stage(message, message.tick));
    else if (message.type === "end") this.end = message;
  }

  get lastTick(): number {
    return this.frames.length - 1;
  }

  frameAt(tick: number): Frame {
    const frame = this.frames[clamp(tick, 0, this.lastTick)];
    if (!frame) throw new Error("This run has no frame yet");
    return frame;
  }

  stageAt(tick: number): Stage {
    return this.stages.findLast((stage) => stage.firstTick <= tick) ?? this.stages[0];
  }

  /** The ticks that the board of this tick lasts from and until. */
  stageSpan(tick: number): [first: number, last: number] {
    const following = this.stages.find((stage) => stage.firstTick > tick);
    return [this.stageAt(tick).firstTick, following?.firstTick ?? this.lastTick];
  }

  /** The newest mark on each tile. */
  marksAt(tick: number): Mark[] {
    return [...this.marksByTile.values()].flatMap((marks) => marks.findLast((made) => made.tick <= tick)?.mark ?? []);
  }

  sameMazeAs(other: Run): boolean {
    return this.start.maze.join() === other.start.maze.join();
  }

  /** Whether both games begin alike, so that the route of one makes sense on the board of the other. */
  sameWorldAs(other: Run): boolean {
    const opening = (run: Run) => {
      const { pac, ghosts, level, lives, mode } = run.frameAt(0);
      return JSON.stringify([run.start, pac, ghosts?.map(({ name, x, y }) => [name, x, y]), level, lives, mode]);
    };
    return opening(this) === opening(other);
  }

  private addFrame(frame: Frame): void {
    const before = this.frames.at(-1);
    if (before) this.route.extend(before, frame);
    this.frames.push(frame);
    for (const meal of eventsOf(frame, "dot", "energizer")) {
      this.stages.at(-1)?.eat(placeOfEvent(meal, frame), frame.tick);
    }
    for (const mark of frame.marks ?? []) {
      const key = tileKey(placeOf(mark));
      const marks = this.marksByTile.get(key) ?? [];
      marks.push({ tick: frame.tick, mark });
      this.marksByTile.set(key, marks);
    }
  }
}
