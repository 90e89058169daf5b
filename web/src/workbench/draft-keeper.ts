import type { CodeEditor } from "../editor/code-editor";
import { el } from "../ui/dom";
import type { DraftStore } from "./draft-store";
import type { Notices } from "./notices";

/** Saves every change and says how that went. Returns the "Saved" label. */
export function keepDraft(drafts: DraftStore, editor: CodeEditor, notices: Notices): HTMLElement {
  const status = el("span", { class: "draft-status" });
  let rivalCode = "";
  let unsafe = false;
  editor.on("change", (code) => drafts.save(code));
  window.addEventListener("beforeunload", (event) => {
    if (unsafe) event.preventDefault();
  });
  drafts.watch(({ label, trouble, rival }) => {
    status.textContent = label;
    unsafe = trouble !== undefined;
    if (trouble) notices.show("draft", { tone: "warn", text: trouble });
    else notices.clear("draft");

    if (rival === undefined || rival === editor.code) return notices.clear("rival");
    rivalCode = rival;
    notices.show("rival", {
      tone: "warn",
      text: "You have another version of this code, from another tab or visit. Which do you want?",
      actions: {
        "Keep this one": () => drafts.dismissRival(editor.code),
        "Use the other one": () => editor.setCode(rivalCode),
      },
    });
  });
  return status;
}
