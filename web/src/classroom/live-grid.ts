import { describeFailure, getJson, request } from "../api/client";
import { button } from "../ui/button";
import { el, fill, find } from "../ui/dom";
import { icon } from "../ui/icons";
import type { Cell } from "./grid-cell";
import { type Column, GridTable, type Row, reviewPath } from "./grid-table";
import { patience, poll } from "./poll";

interface Changes {
  since: number;
  paused: boolean;
  learners: Row[];
  cells: Cell[];
}

const POLL_MS = 1000;

/** Keeps the grid, the raised hands and the pause button up to date. */
export class LiveGrid {
  private readonly classPath: string;
  private readonly columns: Column[];
  private readonly pauseButton = button("Pause class", () => this.switchPause(), { icon: "pause" });
  private readonly pauseNotice = notice("info", "Paused: learners cannot run code until you resume, or for an hour.");
  private readonly trouble = notice("warn", "");
  private readonly hands = el("div", { class: "cluster hands" });
  private readonly cells = new Map<string, Cell>();
  private table: GridTable | undefined;
  private rows: Row[] | undefined;
  private since = 0;
  private paused = false;

  constructor(private readonly host: HTMLElement) {
    this.classPath = host.dataset.class ?? "";
    this.columns = JSON.parse(host.dataset.columns ?? "[]");
    find("#grid-actions").append(this.pauseButton);
    find("#grid-news").append(this.trouble, this.pauseNotice, this.hands);
    this.refresh().then(() => poll(POLL_MS, () => this.refresh()));
  }

  private async refresh(): Promise<void> {
    try {
      const changes = await getJson<Changes>(`/api${this.classPath}/progress?since=${this.since}`, patience());
      this.trouble.hidden = true;
      this.showPause(changes.paused);
      // A learner who was moved or merged brings old work along, so a new list starts from the beginning.
      const newList = JSON.stringify(changes.learners) !== JSON.stringify(this.rows);
      if (newList && this.since > 0) {
        this.since = 0;
        return await this.refresh();
      }
      if (newList) this.rebuild(changes.learners);
      this.since = changes.since;
      this.showCells(changes.cells);
    } catch (failure) {
      this.complain(`The grid is not live just now. ${describeFailure(failure)}`);
    }
  }

  private rebuild(learners: Row[]): void {
    this.rows = learners;
    this.cells.clear();
    fill(this.hands);
    const rows = learners.filter(({ id }) => this.columns.some((column) => column.learners?.includes(id) ?? true));
    const { scrollLeft = 0, scrollTop = 0 } = this.table?.element ?? {};
    this.table = new GridTable(this.classPath, this.columns, rows);
    const add = el("a", { href: this.classPath }, "Add learners");
    fill(this.host, rows.length > 0 ? this.table.element : el("p", { class: "empty" }, "Nobody is here yet. ", add));
    this.table.element.scrollTo(scrollLeft, scrollTop);
  }

  private showCells(cells: Cell[]): void {
    let handsChanged = false;
    for (const cell of cells) {
      const key = `${cell.learner} ${cell.lesson}`;
      const known = this.cells.get(key);
      if (known && JSON.stringify(known) === JSON.stringify(cell)) continue;
      handsChanged ||= known?.handRaisedAt !== cell.handRaisedAt;
      this.cells.set(key, cell);
      this.table?.show(cell);
    }
    if (handsChanged) this.showHands();
  }

  /** Whoever has waited longest comes first. */
  private showHands(): void {
    const links = [...this.cells.values()]
      .filter((cell) => cell.handRaisedAt)
      .sort((one, other) => (one.handRaisedAt ?? 0) - (other.handRaisedAt ?? 0))
      .map(({ learner, lesson, title }) => {
        const name = this.rows?.find(({ id }) => id === learner)?.name;
        const href = reviewPath(this.classPath, learner, lesson);
        return el("a", { class: "button small", href }, icon("hand"), `${name} · ${title}`);
      });
    fill(this.hands, links.length > 0 && el("strong", {}, "Hands up"), ...links);
  }

  private async switchPause(): Promise<void> {
    const paused = !this.paused;
    try {
      await request(`/api${this.classPath}/pause`, { method: "PUT", body: { paused } });
      this.showPause(paused);
    } catch (failure) {
      this.complain(describeFailure(failure));
    }
  }

  private showPause(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    this.pauseNotice.hidden = !paused;
    this.pauseButton.classList.toggle("primary", paused);
    fill(this.pauseButton, icon(paused ? "play" : "pause"), el("span", {}, paused ? "Resume class" : "Pause class"));
  }

  private complain(text: string): void {
    if (this.trouble.textContent !== text) this.trouble.textContent = text;
    this.trouble.hidden = false;
  }
}

function notice(tone: string, text: string): HTMLElement {
  return el("p", { class: `notice ${tone}`, hidden: true }, text);
}
