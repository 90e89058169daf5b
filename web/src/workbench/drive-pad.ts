import type { EndMessage, Outcome } from "../api/messages";
import type { CodeEditor } from "../editor/code-editor";
import type { Move } from "../editor/move-writer";
import { button } from "../ui/button";
import { el } from "../ui/dom";
import type { IconName } from "../ui/icons";

const KEYS: Record<string, Move> = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  ".": "stay",
};
const INSTRUCTION = "Press the arrow keys or these buttons. Each step is written into your code.";
const OBSTACLES: Partial<Record<Outcome, string>> = {
  caught: "Caught! Undo some steps with Backspace, then try another way.",
  cleared: "The board is clear. Press Run code to watch it.",
  error: "The code stops early, so new steps would not be reached. Run it to see where.",
  limit: "This code is too long to drive on from. Press Run code to watch it.",
};

/** Drive to write: each press adds a step to the code, and the live path shows where it leads. */
export class DrivePad {
  readonly toggle = button("Drive", () => this.setActive(!this.active), { icon: "pad", kind: "small quiet" });
  private readonly status = el("p", { "aria-live": "polite" }, INSTRUCTION);
  readonly element = el("div", { class: "drive-pad", role: "group", "aria-label": "Drive", tabindex: -1 });
  private obstacle: string | undefined;

  constructor(
    private readonly editor: CodeEditor,
    private readonly switched: () => void,
  ) {
    const key = (move: Move, label: string, icon: IconName) =>
      button(label, () => this.step(move), { icon, iconOnly: true, kind: `pad-${move}` });
    const keys = el(
      "div",
      { class: "pad-keys" },
      button("Undo a step", () => editor.undo(), { icon: "undo", iconOnly: true, kind: "quiet" }),
      key("up", "Step up", "up"),
      button("Stand still", () => this.step("stay"), { icon: "pause", iconOnly: true, kind: "quiet" }),
      key("left", "Step left", "left"),
      key("down", "Step down", "down"),
      key("right", "Step right", "right"),
    );
    this.element.append(keys, this.status);
    this.element.hidden = true;
    this.toggle.setAttribute("aria-pressed", "false");
    // Captured, so that the arrows drive even after a click on the maze.
    document.addEventListener("keydown", (event) => this.onKey(event), { capture: true });
  }

  get active(): boolean {
    return !this.element.hidden;
  }

  setActive(active: boolean): void {
    if (active === this.active) return;
    const focusInside = this.element.contains(document.activeElement);
    this.element.hidden = !active;
    this.toggle.setAttribute("aria-pressed", String(active));
    if (active) this.element.focus();
    else if (focusInside) this.toggle.focus();
    this.switched();
  }

  /** Says why further steps would do nothing, and writes none until that is over. */
  arrivedAt({ outcome }: EndMessage): void {
    const obstacle = OBSTACLES[outcome];
    if (obstacle !== this.obstacle) this.status.textContent = obstacle ?? INSTRUCTION;
    this.obstacle = obstacle;
  }

  private step(move: Move): void {
    if (!this.obstacle) this.editor.writeMove(move);
  }

  private onKey(event: KeyboardEvent): void {
    const typing = event.target instanceof Element && event.target.closest(".editor, input, select, textarea, dialog");
    if (!this.active || typing || event.altKey || event.shiftKey) return;
    const command = event.ctrlKey || event.metaKey;
    const move = command ? undefined : KEYS[event.key];
    if (move) this.step(move);
    else if (event.key === (command ? "z" : "Backspace")) this.editor.undo();
    else if (event.key === "Escape") this.setActive(false);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
