import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { plainTyping } from "./plain-typing";

const colours = HighlightStyle.define([
  { tag: tags.keyword, class: "code-keyword" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "code-call" },
  { tag: [tags.number, tags.bool, tags.null], class: "code-number" },
  { tag: [tags.string, tags.regexp], class: "code-string" },
  { tag: tags.comment, class: "code-comment" },
]);

/** Coloured, numbered code in which a line can be chosen. */
export function reading(chooseLine: (line: number) => void): Extension {
  const choose = (view: EditorView, position: number) => {
    chooseLine(view.state.doc.lineAt(position).number);
    return true;
  };
  const nonce = document.querySelector<HTMLElement>('meta[name="csp-nonce"]')?.nonce;
  return [
    EditorView.cspNonce.of(nonce ?? ""),
    javascriptLanguage,
    syntaxHighlighting(colours),
    bracketMatching(),
    EditorView.lineWrapping,
    lineNumbers({ domEventHandlers: { click: (view, line) => choose(view, line.from) } }),
    EditorView.domEventObservers({ click: (_, view) => choose(view, view.state.selection.main.head) }),
    keymap.of([{ key: "Alt-Enter", run: (view) => choose(view, view.state.selection.main.head) }]),
  ];
}

/** Typing. Tab is left to the browser, so that the keyboard is never trapped. */
export function editing(readOnly: boolean): Extension {
  return [
    EditorState.readOnly.of(readOnly),
    history(),
    plainTyping,
    indentOnInput(),
    closeBrackets(),
    // A beginner who copies an example types its closing brace too, so braces are not closed.
    Prec.high(EditorState.languageData.of(() => [{ closeBrackets: { brackets: ["(", "[", '"', "'"] } }])),
    keymap.of([
      ...closeBracketsKeymap,
      // The page runs the code on this key.
      ...defaultKeymap.filter((binding) => binding.key !== "Mod-Enter"),
      ...historyKeymap,
    ]),
    readOnly ? [] : placeholder("Type a command, such as left(3)"),
    // Tablets stop curling quotes and joining dashes only when all of these are off.
    EditorView.contentAttributes.of({
      "aria-label": "Code",
      tabindex: "0",
      spellcheck: "false",
      autocorrect: "off",
      autocapitalize: "off",
    }),
  ];
}
