import type { EndMessage, GhostName, RunMessage } from "../api/messages";
import { playStream, type RunStream } from "../api/runs";
import type { CodeEditor } from "../editor/code-editor";
import { Player } from "../player/player";
import type { PlayerOptions, RunOptions } from "../player/player-options";
import { el } from "../ui/dom";
import { OutputPanel } from "./output-panel";

/** The player, tied to the code: lines light up, lead to their ticks, and print in time. */
export class Stage {
  readonly element = el("div", { class: "workbench-stage" });
  readonly player: Player;
  readonly output = new OutputPanel((tick) => this.seek(tick));
  /** False once the code has changed since the last run, whose line numbers then mean nothing. */
  private runIsCurrent = false;
  private showsCode = false;

  constructor(editor: CodeEditor, options: PlayerOptions = {}) {
    this.player = new Player(this.element, options);
    const { player } = this;
    player.on("tick", ({ tick, line, preview }) => {
      this.showsCode = preview || this.runIsCurrent;
      editor.lightLine(this.showsCode ? line : undefined, !preview);
      if (!preview) this.output.showUpTo(tick);
    });
    player.on("line", (line) => editor.goToLine(line));
    editor.on("cursor", (line) => player.setCursorLine(line));
    editor.on("line", (line) => player.seekLine(line));
    editor.on("change", () => {
      this.runIsCurrent = false;
      this.showsCode = false;
    });
  }

  get empty(): boolean {
    return this.player.frame === undefined;
  }

  /** The tick on show if it is a moment of the code as it now stands, else 0. */
  get tickOfCode(): number {
    return this.showsCode ? this.player.tick : 0;
  }

  /** `ofCode` is false for a game that the code in the editor did not play, such as an example. */
  async play(stream: RunStream, ofCode: boolean, options: RunOptions = {}): Promise<EndMessage> {
    this.runIsCurrent = ofCode;
    const end = await playStream(stream, (message) => {
      if (message.type === "start") this.output.clear();
      if (message.type === "frame") this.output.add(message);
      this.player.receive(message, options);
    });
    this.output.showUpTo();
    return end;
  }

  /** Draws the live path; `follow` also stands Pac-Man at its end. */
  showPath(messages: RunMessage[], follow: boolean): void {
    this.player.preview(messages, { follow });
  }

  /** Shows a world without giving away a route. */
  showWorld(messages: RunMessage[]): void {
    this.player.preview(messages);
    this.player.clearPreview();
  }

  seek(tick: number, ghost?: GhostName): void {
    this.player.seek(tick, { ghost });
    this.reveal();
  }

  /** Where the columns are stacked, brings the maze into view. */
  reveal(): void {
    this.element.scrollIntoView({ block: "nearest" });
  }
}
