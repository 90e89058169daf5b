import type { CodeEditor } from "../editor/code-editor";
import { button } from "../ui/button";
import { el } from "../ui/dom";
import type { IconName } from "../ui/icons";
import { readStored, writeStored } from "../ui/storage";
import { downloadCode, readCode } from "./code-files";
import { showKeyboardHelp } from "./keyboard-help";
import type { Notices } from "./notices";
import type { WorkbenchOptions } from "./workbench-options";

const TEXT_SIZES = { Small: 13, Medium: 15, Large: 19, Huge: 26 };

/** Replaces the code and offers the way back. */
export type ReplaceCode = (code: string, announcement: string) => void;

/** The things done rarely, behind one button: text size, files, starting again. */
export function codeMenu(
  editor: CodeEditor,
  notices: Notices,
  replace: ReplaceCode,
  { starter, fileName = "four-ghosts", readOnly, drafts }: WorkbenchOptions,
): HTMLElement {
  const item = (label: string, icon: IconName, act: () => void) =>
    button(
      label,
      () => {
        setOpen(false);
        toggle.focus();
        act();
      },
      { icon, kind: "quiet" },
    );
  const chooser = fileChooser(notices, replace);
  const widen = item("Wide editor", "expand", () => {
    const wide = menu.closest(".workbench")?.classList.toggle("wide-editor");
    widen.ariaPressed = String(wide);
    wideHeading.hidden = !wide;
  });
  // The column that gives way holds the page's heading.
  const wideHeading = el("h1", { class: "visually-hidden", hidden: true }, document.title);
  widen.ariaPressed = "false";
  widen.classList.add("widen");
  const panel = el(
    "div",
    { class: "menu-panel" },
    textSizeField(editor),
    widen,
    item("Download the code", "download", () => downloadCode(editor.code, fileName)),
    !readOnly && item("Open a file", "open", () => chooser.click()),
    drafts?.showHistory &&
      item("Earlier versions", "undo", () =>
        drafts.showHistory?.((code) => replace(code, "The earlier version is back.")),
      ),
    !readOnly && item("Start again", "reset", () => replace(starter, "The code is back to how it started.")),
    item("Keyboard shortcuts", "info", showKeyboardHelp),
  );
  const toggle = button("More", () => setOpen(Boolean(panel.hidden)), {
    icon: "more",
    iconOnly: true,
    kind: "small quiet",
  });
  const setOpen = (open: boolean) => {
    panel.hidden = !open;
    toggle.setAttribute("aria-expanded", String(open));
  };
  const menu = el("div", { class: "menu" }, toggle, panel, chooser, wideHeading);
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    setOpen(false);
    toggle.focus();
  });
  for (const leaving of ["pointerdown", "keyup"]) {
    document.addEventListener(leaving, (event) => {
      if (!panel.hidden && !event.composedPath().includes(menu)) setOpen(false);
    });
  }
  setOpen(false);
  return menu;
}

function textSizeField(editor: CodeEditor): HTMLElement {
  const size = readStored<number>("text-size") ?? TEXT_SIZES.Medium;
  const options = Object.entries(TEXT_SIZES).map(([name, value]) =>
    el("option", { value, selected: value === size }, name),
  );
  const select = el("select", { id: "text-size" }, ...options);
  select.addEventListener("change", () => {
    editor.setTextSize(Number(select.value));
    writeStored("text-size", Number(select.value));
  });
  editor.setTextSize(size);
  return el("div", { class: "menu-field" }, el("label", { for: select.id }, "Text size"), select);
}

function fileChooser(notices: Notices, replace: ReplaceCode): HTMLInputElement {
  const chooser = el("input", { type: "file", accept: ".js,.txt,text/javascript,text/plain", hidden: true });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    const opened = await readCode(file);
    // Otherwise choosing the same file again would not count as a change.
    chooser.value = "";
    if ("code" in opened) replace(opened.code, `Opened ${file.name}.`);
    else notices.show("edit", { tone: "bad", text: opened.refusal });
  });
  return chooser;
}
