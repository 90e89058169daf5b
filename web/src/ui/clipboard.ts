import { button } from "./button";
import { el, find } from "./dom";

const CONFIRMATION_MS = 2000;

/** Copies text, and tells whether the browser allowed it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Browsers withhold navigator.clipboard on plain HTTP, which is what a school network has.
    return copyBySelecting(text);
  }
}

function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const holder = el("textarea", { class: "visually-hidden", readonly: true }, text);
  // Everything outside an open dialog is inert and cannot be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(holder);
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** A button that copies and then says so in its own label. */
export function copyButton(label: string, text: () => string, kind = ""): HTMLButtonElement {
  const copy = button(
    label,
    async () => {
      caption.textContent = (await copyText(text())) ? "Copied" : "Select it and press Ctrl+C";
      setTimeout(() => caption.replaceChildren(label), CONFIRMATION_MS);
    },
    { icon: "copy", kind },
  );
  const caption = find("span", copy);
  caption.setAttribute("aria-live", "polite");
  return copy;
}
