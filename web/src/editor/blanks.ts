import { completionStatus } from "@codemirror/autocomplete";
import { EditorSelection, type EditorState, type Extension, type SelectionRange } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { inProse } from "./syntax";

/** Two question marks are a JavaScript operator; three or more are a blank. */
const BLANK = /\?{3,}/g;
const field = Decoration.mark({ class: "cm-blank" });

function blanksIn(state: EditorState): SelectionRange[] {
  return [...state.doc.toString().matchAll(BLANK)]
    .filter((match) => !inProse(state, match.index + 1))
    .map((match) => EditorSelection.range(match.index, match.index + match[0].length));
}

export function firstBlank(state: EditorState): SelectionRange | undefined {
  return blanksIn(state)[0];
}

function blankAt(state: EditorState, position: number): SelectionRange | undefined {
  return blanksIn(state).find((blank) => blank.from <= position && position <= blank.to);
}

/** False when there is no blank to go to, which leaves the key or click to the browser. */
function select(view: EditorView, blank: SelectionRange | undefined): boolean {
  if (blank) view.dispatch({ selection: blank, scrollIntoView: true });
  return blank !== undefined;
}

function next(view: EditorView): boolean {
  if (completionStatus(view.state) === "active") return false;
  const { to } = view.state.selection.main;
  return select(
    view,
    blanksIn(view.state).find((blank) => blank.from >= to),
  );
}

function previous(view: EditorView): boolean {
  const { from } = view.state.selection.main;
  return select(
    view,
    blanksIn(view.state)
      .filter((blank) => blank.to <= from)
      .pop(),
  );
}

/** Typing at a blank fills it, wherever in it the cursor stands. */
function typeOver(view: EditorView, from: number, to: number, text: string): boolean {
  const blank = from === to && /^\w/.test(text) ? blankAt(view.state, from) : undefined;
  if (!blank) return false;
  view.dispatch({
    changes: { from: blank.from, to: blank.to, insert: text },
    selection: { anchor: blank.from + text.length },
    userEvent: "input.type",
  });
  return true;
}

/** Shows each `????` as a field: a click or Tab selects it whole, and typing replaces it. */
export const blanks: Extension = [
  EditorView.decorations.compute(["doc"], (state) =>
    Decoration.set(blanksIn(state).map(({ from, to }) => field.range(from, to))),
  ),
  keymap.of([{ key: "Tab", run: next, shift: previous }]),
  EditorView.inputHandler.of(typeOver),
  EditorView.domEventObservers({
    click(_, view) {
      const cursor = view.state.selection.main;
      if (cursor.empty) select(view, blankAt(view.state, cursor.head));
    },
  }),
];
