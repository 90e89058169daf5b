import { type Diagnostic, forceLinting, linter } from "@codemirror/lint";
import {
  type ChangeSet,
  EditorSelection,
  type EditorState,
  type Extension,
  type SelectionRange,
  StateEffect,
  StateField,
  type Text,
  type Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { Problem } from "../api/messages";
import { offsetOf } from "./positions";

/** A problem of the last run, with its place and its fix kept in step with later edits. */
interface Placed {
  problem: Problem;
  severity: "error" | "warning";
  range: SelectionRange;
  fix: ChangeSet | undefined;
}

const errorLine = Decoration.line({ class: "cm-error-line" });
const replace = StateEffect.define<Placed[]>();

const placed = StateField.define<Placed[]>({
  create: () => [],
  update(all, transaction) {
    for (const effect of transaction.effects) if (effect.is(replace)) return effect.value;
    if (!transaction.docChanged || all.length === 0) return all;
    const { changes } = transaction;
    return all
      .filter((one) => outlives(one, transaction))
      .map((one) => ({ ...one, range: one.range.map(changes), fix: one.fix?.map(changes) }));
  },
});

/** Any edit may have mended the error, but only an edit of its own line mends a warning. */
function outlives({ severity, range }: Placed, { changes, startState }: Transaction): boolean {
  const line = startState.doc.lineAt(range.from);
  return severity === "warning" && !changes.touchesRange(line.from, Math.max(line.to, range.to));
}

function rangeOf(doc: Text, line: number, { column, endLine, endColumn }: Problem): SelectionRange {
  const from = offsetOf(doc, line, column ?? 1);
  const to = offsetOf(doc, endLine ?? line, endColumn ?? Number.POSITIVE_INFINITY);
  return EditorSelection.range(from, Math.max(from, to));
}

function place(state: EditorState, problem: Problem, severity: Placed["severity"]): Placed[] {
  if (!problem.line) return [];
  const edits = problem.fix?.edits.map((edit) => ({
    from: offsetOf(state.doc, edit.line, edit.column),
    to: offsetOf(state.doc, edit.endLine, edit.endColumn),
    insert: edit.text ?? "",
  }));
  const range = rangeOf(state.doc, problem.line, problem);
  return [{ problem, severity, range, fix: edits && state.changes(edits) }];
}

export function setProblems(view: EditorView, error: Problem | undefined, warnings: readonly Problem[]): void {
  const all = [
    ...(error ? place(view.state, error, "error") : []),
    ...warnings.flatMap((warning) => place(view.state, warning, "warning")),
  ];
  if (all.length + view.state.field(placed).length === 0) return;
  view.dispatch({ effects: replace.of(all) });
  forceLinting(view);
}

function find(state: EditorState, problem: Problem): Placed | undefined {
  return state.field(placed).find((one) => one.problem === problem);
}

export function placeOf(state: EditorState, problem: Problem): SelectionRange | undefined {
  return find(state, problem)?.range;
}

export function fixFor(state: EditorState, problem: Problem): TransactionSpec | undefined {
  const { fix, range } = find(state, problem) ?? {};
  if (!fix || !range) return undefined;
  return { changes: fix, selection: { anchor: fix.mapPos(range.to, 1) }, scrollIntoView: true };
}

function diagnostics({ state }: EditorView): Diagnostic[] {
  return state.field(placed).map(({ problem, severity, range }) => {
    const apply = (view: EditorView) => view.dispatch(fixFor(view.state, problem) ?? {});
    const actions = problem.fix && !state.readOnly ? [{ name: problem.fix.label, apply }] : [];
    return { from: range.from, to: range.to, severity, message: problem.message, actions };
  });
}

/** Underlines problems, tints the error's line, and shows the message and its fix on hover. */
export const problemMarks: Extension = [
  placed,
  linter(diagnostics, {
    delay: 0,
    needsRefresh: ({ startState, state }) => startState.field(placed) !== state.field(placed),
  }),
  EditorView.decorations.compute([placed], (state) => {
    const error = state.field(placed).find(({ severity }) => severity === "error");
    return Decoration.set(error ? errorLine.range(state.doc.lineAt(error.range.from).from) : []);
  }),
];
