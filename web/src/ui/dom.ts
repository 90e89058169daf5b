/** Strings become text nodes, so a user's text can never turn into markup. */
export type Child = Node | string | false | null | undefined;

type Listeners = { [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => void };

/** HTML attributes by their own names, and listeners under `on`. False and undefined are left out. */
export interface Attributes {
  on?: Listeners;
  [name: string]: string | number | boolean | undefined | Listeners;
}

/** Builds an element: `el("p", { class: "notice" }, "Saved")`. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  { on = {}, ...attributes }: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  for (const [type, listener] of Object.entries(on)) {
    element.addEventListener(type, listener as EventListener);
  }
  fill(element, ...children);
  return element;
}

/** Replaces an element's children, skipping the absent ones. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** An element that the page's template is known to hold. */
export function find<Found extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}
