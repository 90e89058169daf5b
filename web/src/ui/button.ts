import { el } from "./dom";
import { type IconName, icon } from "./icons";

export interface ButtonLook {
  icon?: IconName;
  /** Variants from buttons.css, such as "primary" or "small quiet". */
  kind?: string;
  /** Show the icon alone; the label becomes its name and tooltip. */
  iconOnly?: boolean;
}

export function button(label: string, act: () => void, look: ButtonLook = {}): HTMLButtonElement {
  const name = look.iconOnly ? label : undefined;
  return el(
    "button",
    {
      type: "button",
      class: ["button", look.kind, look.iconOnly && "icon-only"].filter(Boolean).join(" "),
      "aria-label": name,
      title: name,
      on: { click: () => act() },
    },
    look.icon && icon(look.icon),
    !look.iconOnly && el("span", {}, label),
  );
}
