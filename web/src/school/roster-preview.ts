import { el, fill, find } from "../ui/dom";

const TYPING_PAUSE_MS = 400;

/** A name comes from one column or from two, so picking one way clears the other. */
const RIVALS: Record<string, string[]> = {
  FULL_NAME: ["GIVEN_NAME", "FAMILY_NAME"],
  GIVEN_NAME: ["FULL_NAME"],
  FAMILY_NAME: ["FULL_NAME"],
};

/**
 * Swaps the server's preview into the page without leaving it. The chosen file thus stays in the
 * form and is sent again with each step, so the server never has to keep it.
 */
export function previewInPlace(form: HTMLFormElement): void {
  const names = find<HTMLTextAreaElement>("#names", form);
  const file = find<HTMLInputElement>("#file", form);
  const preview = find("#preview", form);
  let pending = new AbortController();
  let typing: number | undefined;

  function cancel(): void {
    clearTimeout(typing);
    pending.abort();
  }

  async function refresh(): Promise<void> {
    cancel();
    pending = new AbortController();
    const { signal } = pending;
    const focused = document.activeElement?.id ?? "";
    preview.setAttribute("aria-busy", "true");
    const parts = await load(form, file, signal);
    if (signal.aborted) return;
    fill(preview, ...parts);
    preview.removeAttribute("aria-busy");
    document.getElementById(focused)?.focus();
  }

  // Picks and ticks belong to the list that they were made for.
  function startOver(): void {
    cancel();
    fill(preview);
  }

  names.addEventListener("input", () => {
    file.value = "";
    startOver();
    if (names.value.trim()) typing = window.setTimeout(refresh, TYPING_PAUSE_MS);
  });
  file.addEventListener("change", () => {
    startOver();
    if (file.value || names.value.trim()) void refresh();
  });
  preview.addEventListener("change", (event) => {
    if (!(event.target instanceof HTMLSelectElement)) return;
    for (const rival of RIVALS[event.target.name] ?? []) {
      find<HTMLSelectElement>(`#${rival}`, preview).value = "";
    }
    void refresh();
  });
  form.addEventListener("submit", (event) => {
    if (event.submitter?.hasAttribute("formaction")) return;
    event.preventDefault();
    void refresh();
  });
}

async function load(form: HTMLFormElement, file: HTMLInputElement, signal: AbortSignal): Promise<Node[]> {
  if ((file.files?.[0]?.size ?? 0) > Number(file.dataset.maxBytes)) {
    return problem(file.dataset.tooLarge ?? "");
  }
  try {
    const reply = await fetch(form.action, { method: "POST", body: new FormData(form), signal });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const fresh = page.getElementById("preview");
    return fresh
      ? [...fresh.childNodes]
      : problem(page.querySelector(".error-page .lead")?.textContent ?? "Reload the page and try again.");
  } catch {
    return problem("The list could not be sent. Check the connection, or choose the file again.");
  }
}

function problem(message: string): Node[] {
  return [el("p", { class: "notice bad", role: "alert" }, message)];
}
