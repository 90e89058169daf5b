import { button } from "../ui/button";
import { el, fill } from "../ui/dom";
import { bind, field, numberBox, picker, tickBox } from "./controls";
import type { Goal, Standing } from "./design";
import type { DesignStore } from "./design-store";
import { amountOf, findGoal, keyOf, markers, setGoal, tilesOf } from "./goals";

const PLAIN = { free: "Never get caught", clear: "Eat all the food", "no-bumps": "Never bump a wall" };
const COUNTED: [key: string, label: string, usual: number][] = [
  ["dots", "Dots to eat", 10],
  ["energizers", "Energizers to eat", 1],
  ["ghosts", "Ghosts to eat", 1],
  ["score", "Points to score", 200],
  ["survive", "Seconds to survive", 10],
  ["ticks", "Most ticks allowed", 60],
  ["commands", "Most commands allowed", 10],
];
const ON_THE_MAZE = ["reach", "end", "visit", "avoid"];
const CABINET_KEYS = ["level", "levels", "lives", "killScreen"];

/** What Pac-Man must do, and the rules that he does it under. */
export class GoalPanel {
  readonly element: HTMLElement;
  private readonly others = el("ul", { class: "kept" });

  constructor(private readonly store: DesignStore) {
    const plain = Object.entries(PLAIN).map(([key, label]) => this.tick(label, key, key));
    const counted = COUNTED.map(([key, label, usual]) => this.counted(key, label, usual));
    const isCounted = COUNTED.some(([key]) => findGoal(store.design.settings, key));
    const goals = el(
      "fieldset",
      {},
      el("legend", {}, "To pass, Pac-Man must"),
      ...this.flagControls(),
      ...plain,
      this.others,
      el("details", { open: isCounted }, el("summary", {}, "More goals"), ...counted),
    );
    goals.hidden = store.design.settings.questions !== undefined;
    this.element = el("div", { class: "stack" }, goals, this.rules());
  }

  /** Lists the goals of a copied lesson that have no control here. */
  show({ lesson }: Standing): void {
    const known = [...ON_THE_MAZE, ...Object.keys(PLAIN), ...COUNTED.map(([key]) => key)];
    const rows = (this.store.design.settings.goal ?? []).map((goal, index) => {
      const remove = () => this.store.edit(({ settings }) => settings.goal?.splice(index, 1));
      const words = lesson?.goals[index] ?? keyOf(goal);
      const look = { icon: "close", iconOnly: true, kind: "small quiet" } as const;
      return !known.includes(keyOf(goal)) && el("li", {}, words, button(`Remove: ${words}`, remove, look));
    });
    fill(this.others, ...rows);
  }

  private flagControls(): HTMLElement[] {
    const { store } = this;
    const summary = el("p", { class: "flag-summary" });
    const stop = tickBox(store, "Stop on the flag", {
      get: ({ settings }) => findGoal(settings, "end") !== undefined,
      set({ settings }, stops) {
        const [from, to] = stops ? ["reach", "end"] : ["end", "reach"];
        setGoal(settings, from, { [to]: tilesOf(findGoal(settings, from))[0] });
      },
    });
    const order = tickBox(store, "Take them in the order placed", {
      get: ({ settings }) => Object(findGoal(settings, "visit")).inOrder === true,
      set: ({ settings }, inOrder) =>
        setGoal(settings, "visit", { visit: tilesOf(findGoal(settings, "visit")), inOrder }),
    });
    store.watch(({ settings }) => {
      const flags = markers(settings).filter(({ avoid }) => !avoid).length;
      const wording = ["There is no flag. Place one, or tick a goal.", "Get to the flag. Drag it to move it."];
      summary.textContent = wording[flags] ?? `Get to all ${flags} flags.`;
      stop.hidden = flags !== 1 || findGoal(settings, "visit") !== undefined;
      order.hidden = findGoal(settings, "visit") === undefined;
    });
    return [summary, stop, order];
  }

  private tick(label: string, key: string, goal: Goal): HTMLElement {
    return tickBox(this.store, label, {
      get: ({ settings }) => findGoal(settings, key) !== undefined,
      set: ({ settings }, wanted) => setGoal(settings, key, wanted ? goal : undefined),
    });
  }

  private counted(key: string, label: string, usual: number): HTMLElement {
    const amount = bind(this.store, numberBox(`${label}: how many`), {
      get: ({ settings }) => String(amountOf(findGoal(settings, key) ?? { [key]: usual })),
      set: ({ settings }, value) => setGoal(settings, key, { [key]: Number(value) }),
    });
    this.store.watch(({ settings }) => {
      amount.hidden = findGoal(settings, key) === undefined;
    });
    return el("div", { class: "amount-row" }, this.tick(label, key, { [key]: usual }), amount);
  }

  private rules(): HTMLElement {
    const { store } = this;
    const rules = picker(
      store,
      { Classroom: "classroom", Arcade: "arcade", Sequel: "sequel" },
      {
        get: ({ world }) => world.rules,
        set({ world }, value) {
          Object.assign(world, { rules: value });
          if (value === "classroom") for (const key of CABINET_KEYS) delete world[key];
        },
      },
    );
    const moods = picker(
      store,
      { "Scatter, then chase": undefined, "Always chase": [0], "Always scatter": [] },
      {
        get: ({ world }) => world.schedule,
        set: ({ world }, schedule) => Object.assign(world, { schedule }),
      },
    );
    const commands = picker(
      store,
      { "Moves only": undefined, "Moves and sensors": "all" },
      {
        get: ({ settings }) => settings.commands,
        set: ({ settings }, value) => Object.assign(settings, { commands: value }),
      },
    );
    return el(
      "div",
      { class: "rule-fields" },
      field("Rules", rules),
      field("Ghosts", moods),
      field("Commands", commands),
    );
  }
}
