import type { Text } from "@codemirror/state";

export function lineStart(doc: Text, line: number): number {
  return offsetOf(doc, line, 1);
}

/** The offset of a line and column as the server counts them, kept inside the text. */
export function offsetOf(doc: Text, line: number, column: number): number {
  if (line > doc.lines) return doc.length;
  const { from, to } = doc.line(Math.max(line, 1));
  return Math.min(from + column - 1, to);
}
