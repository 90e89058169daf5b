import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";

const PROSE = new Set(["LineComment", "BlockComment", "String", "TemplateString", "RegExp"]);

export function treeUpTo(state: EditorState, position: number): ReturnType<typeof syntaxTree> {
  return ensureSyntaxTree(state, position) ?? syntaxTree(state);
}

/** The kind of token that ends at or spans the position. */
export function tokenBefore(state: EditorState, position: number): string {
  return treeUpTo(state, position).resolveInner(position, -1).name;
}

/** Whether the position is in a comment or a string, where words are not code. */
export function inProse(state: EditorState, position: number): boolean {
  return PROSE.has(tokenBefore(state, position));
}
