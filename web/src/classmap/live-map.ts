import { describeFailure, request } from "../api/client";
import { patience, poll } from "../classroom/poll";
import { button } from "../ui/button";
import { el, fill } from "../ui/dom";
import { Crowd } from "./crowd";
import { drawGroups } from "./draw-routes";
import { GroupList } from "./group-list";
import { MapCanvas } from "./map-canvas";
import { type ClassMap, layerOn, type MarkedGroup, marked } from "./map-data";
import { ReplayBar } from "./replay-bar";

const POLL_MS = 2000;

/** The maze and its groups, kept up to date while the class works. */
export class LiveMap {
  private readonly canvas = new MapCanvas();
  private readonly list = new GroupList((group) => this.choose(group));
  private readonly replay: ReplayBar | undefined;
  private readonly mazeButtons = el("div", { class: "cluster", role: "group", "aria-label": "Mazes" });
  private readonly picture: HTMLElement;
  private readonly guide = el("p", { class: "muted" }, "Loading…");
  private readonly notes = el("p", { class: "muted small" });
  private readonly trouble = el("p", { class: "notice warn", role: "alert", hidden: true });
  private map: ClassMap | undefined;
  private groups: MarkedGroup[] = [];
  private chosenKey: string | undefined;
  private maze = 0;

  constructor(
    host: HTMLElement,
    private readonly source: string,
    projected: boolean,
  ) {
    this.replay = projected ? new ReplayBar((crowd, position) => this.paint(crowd, position)) : undefined;
    this.picture = el(
      "div",
      { class: "map-picture", hidden: true },
      this.mazeButtons,
      this.canvas.element,
      this.replay?.element,
    );
    fill(
      host,
      this.picture,
      el("div", { class: "map-side stack" }, this.trouble, this.guide, this.list.element, this.notes),
    );
    this.refresh().then(() => poll(POLL_MS, () => this.refresh()));
  }

  private get chosen(): MarkedGroup | undefined {
    return this.groups.find(({ key }) => key === this.chosenKey);
  }

  private get drawn(): MarkedGroup[] {
    return this.chosen ? [this.chosen] : this.groups;
  }

  private async refresh(): Promise<void> {
    if (this.replay?.underWay) return;
    try {
      const reply = await request(`${this.source}?stamp=${this.map?.stamp ?? ""}`, { signal: patience() });
      const map: ClassMap | undefined = reply.status === 204 ? undefined : await reply.json();
      this.trouble.hidden = true;
      if (!map || this.replay?.underWay) return;
      this.map = map;
      this.groups = map.groups.map(marked);
      this.show();
    } catch (failure) {
      const words = `The map is not live just now. ${describeFailure(failure)}`;
      if (this.trouble.textContent !== words) this.trouble.textContent = words;
      this.trouble.hidden = false;
    }
  }

  private choose(group: MarkedGroup): void {
    this.chosenKey = group === this.chosen ? undefined : group.key;
    if (!layerOn(group, this.maze)) this.maze = group.layers[0]?.maze ?? 0;
    this.show();
    if (this.chosen) this.replay?.play();
  }

  private show(): void {
    if (!this.map) return;
    const { mazes, notes, waiting } = this.map;
    this.guide.textContent = this.guidance(mazes.length > 0);
    this.notes.textContent = notes.join(" ");
    this.list.show(waiting ? [...this.groups, marked(waiting, 0)] : this.groups, this.chosen);

    if (this.maze >= mazes.length) this.maze = 0;
    const maze = mazes[this.maze];
    this.picture.hidden = !maze;
    if (!maze) return;
    this.showMazeButtons(mazes.map(({ title }) => title));
    const told = this.drawn.filter((group) => layerOn(group, this.maze)).map(({ count, cause }) => `${count} ${cause}`);
    this.canvas.show(maze, `${maze.title}, with the latest routes: ${told.join("; ") || "none yet"}.`);
    if (this.replay) this.replay.load(new Crowd(this.drawn, this.maze), this.chosen ? "this group" : "the class");
    else this.paint();
  }

  private guidance(hasRoutes: boolean): string {
    if (this.groups.length === 0) return "Nobody has run this lesson yet. Each learner's latest run will appear here.";
    if (!this.replay) return "Each learner's latest run. Choose a group to open an example.";
    return hasRoutes ? "Choose a group to replay it, and again for everyone." : "How the latest rounds went.";
  }

  private showMazeButtons(titles: string[]): void {
    const hadFocus = this.mazeButtons.matches(":focus-within");
    const buttons = titles.map((title, index) => {
      const pick = () => {
        this.maze = index;
        this.show();
      };
      const choice = button(title, pick, { kind: "small" });
      choice.setAttribute("aria-pressed", `${index === this.maze}`);
      return choice;
    });
    fill(this.mazeButtons, ...buttons);
    this.mazeButtons.hidden = titles.length < 2;
    if (hadFocus) buttons[this.maze]?.focus({ preventScroll: true });
  }

  private paint(crowd?: Crowd, position?: number): void {
    this.canvas.paint((pen) =>
      crowd && position !== undefined ? crowd.draw(pen, position) : drawGroups(pen, this.drawn, this.maze),
    );
  }
}
