import { el, fill } from "../ui/dom";
import { withCode } from "../ui/with-code";
import type { Example, MarkedGroup } from "./map-data";

const LINES_SHOWN = 12;

/** The groups, each a button that opens its example. */
export class GroupList {
  readonly element = el("ul", { class: "map-groups" });

  constructor(private readonly choose: (group: MarkedGroup) => void) {}

  /** Whoever is using the keyboard keeps their place. */
  show(groups: MarkedGroup[], chosen: MarkedGroup | undefined): void {
    const focused = this.element.querySelector<HTMLElement>(":focus")?.dataset.key;
    const everyone = groups.reduce((sum, { count }) => sum + count, 0);
    fill(this.element, ...groups.map((group) => this.item(group, group === chosen, everyone)));
    this.element.style.setProperty("--groups", `${groups.length}`);
    if (focused)
      this.element.querySelector<HTMLElement>(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  }

  private item(group: MarkedGroup, open: boolean, everyone: number): HTMLElement {
    const { key, letter, count, cause, advice, kind, people } = group;
    const words = [
      el("span", { class: "map-letter", "aria-hidden": "true" }, letter),
      el("span", { class: "map-words" }, el("strong", {}, `${count}`), ` ${cause}`),
    ];
    const opens = kind !== "waiting" && (people !== undefined || group.layers.length > 0);
    const state = { [people ? "aria-expanded" : "aria-pressed"]: `${open}` };
    const on = { click: () => this.choose(group) };
    const names = people?.members.map(({ name, path }) =>
      el("li", {}, el("a", { href: path, "data-key": path }, name)),
    );
    const item = el(
      "li",
      { class: open ? "map-group open" : "map-group" },
      opens
        ? el("button", { type: "button", class: "map-cause", "data-key": key, ...state, on }, ...words)
        : el("p", { class: "map-cause" }, ...words),
      advice && el("p", { class: "map-advice muted" }, ...withCode(advice)),
      names && el("ul", { class: "map-names" }, ...names),
      open && people?.example && example(people.example),
    );
    item.style.setProperty("--group", group.colour);
    item.style.setProperty("--share", `${(100 * count) / everyone}%`);
    return item;
  }
}

function example({ member, told, code, line, mirrored }: Example): HTMLElement {
  const lines = code.trimEnd().split(/\r\n?|\n/);
  const first = Math.max(0, Math.min((line ?? 0) - LINES_SHOWN / 2, lines.length - LINES_SHOWN));
  const shown = lines
    .slice(first, first + LINES_SHOWN)
    .map((text, index) => el(first + index + 1 === line ? "mark" : "span", {}, `${text}\n`));
  return el(
    "div",
    { class: "map-example stack" },
    el("p", {}, el("strong", {}, `${member.name} was told: `), ...withCode(told)),
    mirrored && el("p", { class: "muted small" }, "Their maze is the mirror image of this one."),
    el("pre", {}, el("code", {}, first > 0 && "…\n", ...shown, first + LINES_SHOWN < lines.length && "…")),
    el("p", {}, el("a", { class: "button small", href: member.path, "data-key": member.path }, "Watch it and comment")),
  );
}
