import type { EditorState, TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Direction } from "../api/messages";
import { treeUpTo } from "./syntax";

export type Move = Direction | "stay";

/** Adds one step to the end of the code: `left(2)` grows to `left(3)`, anything else gets a new line. */
export function appendMove(state: EditorState, move: Move): TransactionSpec {
  const changes = lengthenLast(state, move) ?? newLine(state, move);
  return { changes, effects: EditorView.scrollIntoView(changes.from) };
}

interface Change {
  from: number;
  to: number;
  insert: string;
}

/** Only a statement of its own is lengthened: the body of a loop would grow by more than a step. */
function lengthenLast(state: EditorState, move: Move): Change | undefined {
  const last = treeUpTo(state, state.doc.length).topNode.lastChild;
  if (last?.name !== "ExpressionStatement") return undefined;
  const call = /^(\w+)\(\s*(\d*)\s*\)(?=;?\s*$)/.exec(state.sliceDoc(last.from, last.to));
  if (call?.[1] !== move) return undefined;
  const insert = `${move}(${Number(call[2] || 1) + 1})`;
  return { from: last.from, to: last.from + call[0].length, insert };
}

function newLine({ doc }: EditorState, move: Move): Change {
  const lineBreak = doc.line(doc.lines).text.trim() === "" ? "" : "\n";
  return { from: doc.length, to: doc.length, insert: `${lineBreak}${move}(1)\n` };
}
