import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionSource,
  completeFromList,
  insertBracket,
  insertCompletionText,
} from "@codemirror/autocomplete";
import { localCompletionSource } from "@codemirror/lang-javascript";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap } from "@codemirror/view";
import type { Command } from "../api/commands";
import { el } from "../ui/dom";
import { tokenBefore } from "./syntax";

/** Completion and hover help for these commands, and completion of the learner's own names. */
export function commandHelp(commands: readonly Command[]): Extension {
  const fromList = completeFromList(commands.map(completion));
  const inCode: CompletionSource = (context) =>
    context.explicit || tokenBefore(context.state, context.pos) === "VariableName" ? fromList(context) : null;
  return [
    autocompletion({
      override: [inCode, localCompletionSource],
      icons: false,
      filterStrict: true,
      maxRenderedOptions: 8,
    }),
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
    hoverTooltip(({ state }, position) => {
      const word = state.wordAt(position);
      if (!word || tokenBefore(state, word.to) !== "VariableName") return null;
      const command = commands.find(({ name }) => name === state.sliceDoc(word.from, word.to));
      return command ? { pos: word.from, end: word.to, create: () => ({ dom: card(command) }) } : null;
    }),
  ];
}

function completion(command: Command): Completion {
  return {
    label: command.name,
    detail: command.signature.slice(command.name.length),
    info: () => card(command),
    apply: (view, _, from, to) => writeCall(view, command, from, to),
  };
}

/** Writes the name and its brackets, leaving the cursor where the learner types next. */
function writeCall(view: EditorView, { name, signature }: Command, from: number, to: number): void {
  const hasBrackets = view.state.sliceDoc(to, to + 1) === "(";
  const bare = !hasBrackets && signature.endsWith("()");
  view.dispatch(insertCompletionText(view.state, bare ? signature : name, from, to));
  if (hasBrackets || bare) return;
  const brackets = insertBracket(view.state, "(");
  if (brackets) view.dispatch(brackets);
}

function card({ signature, summary, example }: Command): HTMLElement {
  return el(
    "div",
    { class: "command-card" },
    el("strong", {}, signature),
    el("p", {}, summary),
    example && el("pre", {}, example.trim()),
  );
}
