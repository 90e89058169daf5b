import { openDialog } from "../ui/dialog";
import { el } from "../ui/dom";

const APPLE = /Mac|iPad|iPhone/.test(navigator.userAgent);
const MOD = APPLE ? "⌘" : "Ctrl";

export const RUN_KEYS = `${MOD}+Enter`;

const SHORTCUTS: [keys: string, effect: string][] = [
  [RUN_KEYS, "Run the code"],
  ["Tab", "Go to the next blank; after the last one, leave the editor"],
  ["Ctrl+Space", "List the commands"],
  [`${APPLE ? "Option" : "Alt"}+Enter`, "Show the first tick of this line"],
  [`${MOD}+Z`, "Undo"],
  [`${MOD}+]`, "Indent"],
  [`${MOD}+/`, "Turn lines into comments, and back"],
];

export function showKeyboardHelp(): void {
  const rows = SHORTCUTS.map(([keys, effect]) =>
    el("tr", {}, el("th", { scope: "row" }, el("kbd", {}, keys)), el("td", {}, effect)),
  );
  openDialog("Keyboard shortcuts", el("table", {}, el("tbody", {}, ...rows)));
}
