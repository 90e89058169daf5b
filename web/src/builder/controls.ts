import { el } from "../ui/dom";
import type { Design } from "./design";
import type { DesignStore } from "./design-store";

/** How a control reads its value from the design, and writes it back. */
export interface Binding<Value> {
  get(design: Design): Value;
  set(draft: Design, value: Value): void;
}

type Typed = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

let fields = 0;

export function field(label: string, control: HTMLElement, hint?: string): HTMLElement {
  control.id = `field-${++fields}`;
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  return el(
    "div",
    { class: "field" },
    el("label", { for: control.id }, label),
    hint && el("p", { class: "field-hint", id: `${control.id}-hint` }, hint),
    control,
  );
}

/** Keeps a text box or a list and the design in step. What is not valid yet stays in the box. */
export function bind<Control extends Typed>(
  store: DesignStore,
  control: Control,
  { get, set }: Binding<string>,
): Control {
  const show = () => {
    const value = get(store.design);
    if (control.value !== value) control.value = value;
  };
  control.addEventListener("input", () => {
    if (control.checkValidity()) store.edit((draft) => set(draft, control.value), control);
  });
  control.addEventListener("blur", show);
  store.watch(show);
  return control;
}

export function tickBox(store: DesignStore, label: string, { get, set }: Binding<boolean>): HTMLLabelElement {
  const box = el("input", { type: "checkbox", on: { change: () => store.edit((draft) => set(draft, box.checked)) } });
  store.watch((design) => {
    box.checked = get(design);
  });
  return el("label", { class: "choice" }, box, el("span", {}, label));
}

/** A list of values by label. It also offers the design's own value, if that is none of them. */
export function picker(
  store: DesignStore,
  options: Record<string, unknown>,
  binding: Binding<unknown>,
): HTMLSelectElement {
  const written = (value: unknown) => JSON.stringify(value ?? null);
  const own = binding.get(store.design);
  const isListed = Object.values(options).some((value) => written(value) === written(own));
  const all = isListed ? options : { "As in the lesson": own, ...options };
  const items = Object.entries(all).map(([label, value]) => el("option", { value: written(value) }, label));
  return bind(store, el("select", {}, ...items), {
    get: (design) => written(binding.get(design)),
    set: (draft, value) => binding.set(draft, JSON.parse(value) ?? undefined),
  });
}

export function numberBox(label: string): HTMLInputElement {
  return el("input", { type: "number", class: "amount", min: 1, max: 1_000_000, required: true, "aria-label": label });
}
