import { EditorView } from "@codemirror/view";

/**
 * Types over a selection in the browser's stead. Left to itself, Chrome keeps the look of the replaced text in a
 * style attribute, which the content security policy forbids.
 */
export const plainTyping = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    const { state } = view;
    const { from, to } = state.selection.main;
    if (inputType !== "insertText" || !data || !cancelable || from === to || state.readOnly) return false;
    const typed = () => state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    const handled = state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, typed));
    if (!handled) view.dispatch(typed());
    return true;
  },
});
