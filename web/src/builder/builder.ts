import { button } from "../ui/button";
import { type Child, el, fill } from "../ui/dom";
import { type Concern, type PageData, SOLUTION, STARTER, type Standing, TEXT } from "./design";
import { Easel } from "./easel";
import { GoalPanel } from "./goal-panel";
import { Keeper } from "./keeper";
import { SolvePanel } from "./solve-panel";
import { StandingPanel } from "./standing-panel";
import { StarsPanel } from "./stars-panel";
import { StarterPanel } from "./starter-panel";
import { topBar } from "./top-bar";
import { wordsPanel } from "./words-panel";
import { WordsPreview } from "./words-preview";
import "../course/lesson-text.css";
import "../workbench/workbench.css";
import "./builder.css";
import "./easel.css";

interface Step {
  name: string;
  panel: HTMLElement;
  stage: HTMLElement;
  /** The keys and files whose faults are mended here. Any other is the first step's. */
  mends: string[];
  entered?(): void;
}

/** The exercise builder: four steps, each a panel beside a stage. */
export class Builder {
  private readonly steps: Step[];
  private readonly tabs: HTMLElement[];
  private readonly panel = el("div", { class: "builder-panel" });
  private readonly stage = el("div", { class: "builder-stage" });
  private readonly solve: SolvePanel;
  private readonly readiness: StandingPanel;
  private standing: Standing | undefined;
  private step = 0;

  constructor(host: HTMLElement, data: PageData) {
    const keeper = new Keeper(data);
    const { store, api } = keeper;
    const easel = new Easel(store, data.mazes);
    const goals = new GoalPanel(store);
    const solve = new SolvePanel(store, api);
    const stars = new StarsPanel(store);
    const preview = new WordsPreview(store, api);
    const starter = el("div", { class: "stack" }, new StarterPanel(store).element, stars.element);
    const coding: Step[] = [
      {
        name: "Solve",
        panel: solve.element,
        stage: solve.stage.element,
        mends: [SOLUTION],
        entered: () => solve.setDriving(true),
      },
      {
        name: "Blanks",
        panel: starter,
        stage: solve.stage.element,
        mends: [STARTER, "stars"],
        entered: () => solve.refresh(),
      },
    ];
    this.steps = [
      { name: "Maze", panel: goals.element, stage: easel.element, mends: [] },
      // Questions are answered without code.
      ...(store.design.settings.questions ? [] : coding),
      {
        name: "Words",
        panel: wordsPanel(store),
        stage: preview.element,
        mends: [TEXT, "task", "try", "hints"],
        entered: () => preview.refresh(),
      },
    ];
    this.solve = solve;
    this.readiness = new StandingPanel(keeper, (concern) => this.wayTo(concern));
    this.tabs = this.steps.map(({ name }, index) =>
      el(
        "button",
        { type: "button", on: { click: () => this.open(index) } },
        el("b", {}, String(index + 1)),
        ` ${name}`,
      ),
    );
    const tabs = el("nav", { class: "tabs builder-steps", "aria-label": "Steps" }, ...this.tabs);
    host.append(topBar(keeper, data), tabs, this.stage, this.panel, this.readiness.element);

    keeper.on("standing", (standing) => {
      this.standing = standing;
      easel.showFaults(standing.concerns.flatMap(({ tiles }) => tiles));
      for (const part of [goals, stars, preview]) part.show(standing);
      this.readiness.show(standing, this.step);
    });
    document.addEventListener("keydown", (event) => {
      const typing = (event.target as Element).closest("textarea, .editor, input:not([type=radio], [type=checkbox])");
      const key = event.key.toLowerCase();
      if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) store.redo();
      else store.undo();
    });
    this.open(0);
    keeper.settle();
  }

  private open(index: number): void {
    const step = this.steps[index];
    const next = this.steps[index + 1];
    if (!step) return;
    this.solve.setDriving(false);
    this.solve.stage.player.pause();
    this.step = index;
    for (const [at, tab] of this.tabs.entries()) tab.setAttribute("aria-pressed", String(at === index));
    fill(this.stage, step.stage);
    fill(this.panel, step.panel, next && this.leadTo(index + 1, `Next: ${next.name}`, "next-step"));
    this.panel.scrollTop = 0;
    this.panel.dataset.step = step.name;
    step.entered?.();
    if (this.standing) this.readiness.show(this.standing, index);
  }

  private leadTo(index: number, label: string, kind: string): HTMLElement {
    const go = () => {
      this.tabs[index]?.focus();
      this.open(index);
    };
    return button(label, go, { kind });
  }

  private wayTo({ key = "" }: Concern): Child {
    const index = Math.max(
      0,
      this.steps.findIndex(({ mends }) => mends.includes(key)),
    );
    return index !== this.step && this.leadTo(index, `Go to ${this.steps[index]?.name}`, "small primary");
  }
}
