import { button } from "./button";
import { type Child, el } from "./dom";

/** Opens a modal dialog, which removes itself and gives the focus back when it closes. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close = button("Close", () => dialog.close(), { icon: "close", iconOnly: true, kind: "quiet" });
  const dialog = el(
    "dialog",
    { "aria-label": title, on: { close: () => dialog.remove() } },
    el("div", { class: "dialog-header" }, el("h2", {}, title), close),
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
