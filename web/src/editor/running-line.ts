import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const move = StateEffect.define<number | undefined>();
const lit = Decoration.line({ class: "cm-running-line" });

/** A position in the line that caused the frame on show. An edit puts the light out. */
export const runningLine = StateField.define<number | undefined>({
  create: () => undefined,
  update(position, transaction) {
    for (const effect of transaction.effects) if (effect.is(move)) return effect.value;
    return transaction.docChanged ? undefined : position;
  },
  provide: (field) =>
    EditorView.decorations.compute([field], (state) => {
      const position = state.field(field);
      return Decoration.set(position === undefined ? [] : lit.range(state.doc.lineAt(position).from));
    }),
});

/** Tells whether the light moved. */
export function setRunningLine(view: EditorView, position: number | undefined): boolean {
  if (view.state.field(runningLine) === position) return false;
  view.dispatch({ effects: move.of(position) });
  return true;
}
