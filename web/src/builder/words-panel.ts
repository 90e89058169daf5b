import { button } from "../ui/button";
import { el, fill } from "../ui/dom";
import { bind, field } from "./controls";
import { TEXT } from "./design";
import type { DesignStore } from "./design-store";

const MOST_HINTS = 5;
const LONG_TEXT = 300;

/** What a copied lesson may bring along, which can be kept or removed but not edited here. */
export const EXTRAS: Record<string, string> = {
  claims: "checks on its text",
  moments: "things to watch",
  mistakes: "feedback on mistakes",
  hidden: "hidden worlds",
  worlds: "worlds for examples",
  kind: "kind of task",
  teacher: "note for teachers",
};

/** The task, the text and the hints. */
export function wordsPanel(store: DesignStore): HTMLElement {
  const setting = (key: "task" | "try") =>
    bind(store, el("textarea", { rows: 2 }), {
      get: ({ settings }) => settings[key] ?? "",
      set: ({ settings }, text) => Object.assign(settings, { [key]: text }),
    });
  const text = bind(store, el("textarea", { rows: (store.design.files[TEXT] ?? "").length > LONG_TEXT ? 12 : 5 }), {
    get: ({ files }) => files[TEXT] ?? "",
    set: ({ files }, written) => Object.assign(files, { [TEXT]: written }),
  });
  const toTry = field("Something to try", setting("try"));
  toTry.hidden = !store.design.settings.try;
  return el(
    "div",
    { class: "stack" },
    field("Task", setting("task"), "A sentence or two. Learners also see the goals as a checklist."),
    field("Text", text, "Markdown works: **bold**, `code`, and maths between $ signs."),
    toTry,
    ...Array.from({ length: MOST_HINTS }, (_, index) => hint(store, index)),
    extras(store),
  );
}

/** Each box appears once the one before it has been used. */
function hint(store: DesignStore, index: number): HTMLElement {
  const box = bind(store, el("textarea", { rows: 2 }), {
    get: ({ settings }) => settings.hints?.[index] ?? "",
    set({ settings }, text) {
      const { hints = [] } = settings;
      settings.hints = Array.from({ length: Math.max(hints.length, index + 1) }, (_, at) =>
        at === index ? text : (hints[at] ?? ""),
      );
    },
  });
  const element = field(
    `Hint ${index + 1}`,
    box,
    index === 0 ? "Start with a nudge. Learners open hints one at a time." : undefined,
  );
  store.watch(({ settings: { hints = [] } }) => {
    element.hidden = index > 0 && box !== document.activeElement && !hints.slice(index - 1).some(Boolean);
  });
  return element;
}

function extras(store: DesignStore): HTMLElement {
  const list = el("ul", { class: "kept" });
  const element = el("div", {}, el("span", { class: "field-label" }, "Kept from the lesson"), list);
  store.watch(({ settings }) => {
    const kept = Object.entries(EXTRAS).filter(([key]) => settings[key] !== undefined);
    element.hidden = kept.length === 0;
    const rows = kept.map(([key, name]) => {
      const remove = () => store.edit((draft) => delete draft.settings[key]);
      return el(
        "li",
        {},
        `Its ${name}`,
        button(`Remove its ${name}`, remove, { icon: "close", iconOnly: true, kind: "small quiet" }),
      );
    });
    fill(list, ...rows);
  });
  return element;
}
