import { el } from "../ui/dom";
import { type Cell, describe, type Look, paint } from "./grid-cell";

export interface Column {
  id: string;
  title: string;
  chapter: string;
  /** Those who were given the lesson; absent for the whole class. */
  learners?: string[];
}

export interface Row {
  id: string;
  name: string;
}

const MOST_TITLED_COLUMNS = 12;
const STEPS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function reviewPath(classPath: string, learner: string, lesson: string): string {
  return `${classPath}/learners/${learner}/lessons/${lesson}`;
}

/** Learners by lessons. The squares are one stop for Tab, and the arrow keys move among them. */
export class GridTable {
  readonly element: HTMLElement;
  private readonly squares = new Map<string, { link: HTMLElement; whose: string }>();
  private readonly links: HTMLElement[][] = [];

  constructor(
    private readonly classPath: string,
    private readonly columns: Column[],
    rows: Row[],
  ) {
    const body = el("tbody", { on: { keydown: (event) => this.move(event) } }, ...rows.map((row) => this.row(row)));
    const table = el("table", { class: columns.length > MOST_TITLED_COLUMNS ? "dense" : "titled" }, this.head(), body);
    this.element = el("div", { class: "table-scroll", role: "region", "aria-label": "Learners by lessons" }, table);
    this.links[0]?.[0]?.setAttribute("tabindex", "0");
  }

  show(cell: Cell): void {
    const square = this.squares.get(`${cell.learner} ${cell.lesson}`);
    if (square) label(paint(square.link, cell), square.whose, cell);
  }

  private head(): HTMLElement {
    const chapters = el("tr", {}, el("th", { scope: "col", rowspan: 2, class: "learner" }, "Learner"));
    const lessons = el("tr");
    let group = el("th");
    for (const [index, { id, title, chapter }] of this.columns.entries()) {
      const starts = this.startsChapter(index);
      if (starts) {
        group = el("th", { scope: "colgroup", class: "starts", title: chapter }, el("span", {}, chapter));
        chapters.append(group);
      } else {
        group.colSpan++;
      }
      const link = el("a", { href: `${this.classPath}/map/${id}`, title }, title);
      lessons.append(el("th", { scope: "col", class: starts && "starts" }, link));
    }
    return el("thead", {}, chapters, lessons);
  }

  private row({ id, name }: Row): HTMLElement {
    const links = this.columns.map((column) => {
      const given = column.learners?.includes(id) ?? true;
      const href = reviewPath(this.classPath, id, column.id);
      const link = el("a", { href, class: given ? "square" : "square unassigned", tabindex: -1 });
      const whose = `${name}, ${column.title}${given ? "" : " (not assigned)"}`;
      link.dataset.status = "Not started";
      label(link, whose, { status: "Not started" });
      this.squares.set(`${id} ${column.id}`, { link, whose });
      return link;
    });
    this.links.push(links);
    return el(
      "tr",
      {},
      el("th", { scope: "row", class: "learner" }, el("a", { href: `${this.classPath}/learners/${id}/work` }, name)),
      ...links.map((link, index) => el("td", { class: this.startsChapter(index) && "starts" }, link)),
    );
  }

  private startsChapter(index: number): boolean {
    return this.columns[index]?.chapter !== this.columns[index - 1]?.chapter;
  }

  private move(event: KeyboardEvent): void {
    const from = event.target as HTMLElement;
    const step = STEPS[event.key];
    const row = this.links.findIndex((links) => links.includes(from));
    if (!step || row < 0 || event.altKey) return;
    event.preventDefault();
    const to = this.links[row + step[0]]?.[(this.links[row]?.indexOf(from) ?? 0) + step[1]];
    if (!to) return;
    this.element.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    to.tabIndex = 0;
    to.focus();
  }
}

function label(link: HTMLElement, whose: string, look: Look): void {
  link.title = `${whose}: ${describe(look)}`;
  link.ariaLabel = link.title;
}
