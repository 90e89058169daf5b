import { button } from "../ui/button";
import { el } from "../ui/dom";

const INDENT = "  ";

/** Lines of code to put in order, by dragging or with each line's two buttons. */
export class LineSorter {
  private readonly list = el("ol", { class: "line-sorter", "aria-label": "Lines to put in order" });
  private readonly status = el("p", { class: "visually-hidden", "aria-live": "polite" });
  readonly element = el(
    "div",
    {},
    el("p", { class: "small muted sorter-tip" }, "Drag the lines into order, or use the arrows."),
    this.list,
    this.status,
  );

  constructor(private readonly changed: (code: string) => void) {}

  /** The lines in their present order, indented by their braces. */
  get code(): string {
    return this.rows.map((row) => row.querySelector("code")?.textContent).join("\n");
  }

  show(code: string): void {
    if (code === this.code) return;
    this.list.replaceChildren(...linesOf(code).map((line) => this.row(line)));
    this.tidy();
  }

  light(line: number | undefined): void {
    this.rows.forEach((row, index) => {
      row.classList.toggle("running", index + 1 === line);
    });
  }

  private get rows(): HTMLElement[] {
    return [...this.list.querySelectorAll("li")];
  }

  private row(line: string): HTMLElement {
    const arrow = (way: "up" | "down", by: number) => {
      const move = () => this.move(row, this.rows.indexOf(row) + by);
      return button(`Move ${line} ${way}`, move, { icon: way, iconOnly: true, kind: "small quiet" });
    };
    const grip = el("div", { class: "grip" }, el("code", {}, line));
    const row: HTMLElement = el("li", {}, grip, arrow("up", -1), arrow("down", 1));
    grip.addEventListener("pointerdown", (event) => {
      grip.setPointerCapture(event.pointerId);
      row.classList.add("dragged");
    });
    grip.addEventListener("pointermove", (event) => {
      if (grip.hasPointerCapture(event.pointerId)) this.move(row, this.placeAt(event.clientY, row));
    });
    grip.addEventListener("lostpointercapture", () => row.classList.remove("dragged"));
    return row;
  }

  private placeAt(y: number, dragged: HTMLElement): number {
    return this.rows.filter((row) => {
      const { top, height } = row.getBoundingClientRect();
      return row !== dragged && top + height / 2 < y;
    }).length;
  }

  /** Moves the other rows round this one, which so keeps the focus and the pointer. */
  private move(row: HTMLElement, place: number): void {
    const { rows } = this;
    if (place < 0 || place >= rows.length || place === rows.indexOf(row)) return;
    const others = rows.filter((other) => other !== row);
    row.before(...others.slice(0, place));
    row.after(...others.slice(place));
    row.scrollIntoView({ block: "nearest" });
    this.tidy();
    this.status.textContent = `Now line ${place + 1} of ${rows.length}.`;
    this.changed(this.code);
  }

  private tidy(): void {
    let depth = 0;
    for (const code of this.list.querySelectorAll("code")) {
      const line = (code.textContent ?? "").trim();
      if (line.startsWith("}")) depth = Math.max(0, depth - 1);
      code.textContent = INDENT.repeat(depth) + line;
      if (line.endsWith("{")) depth++;
    }
  }
}

function linesOf(code: string): string[] {
  return code
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

export function hasSameLines(one: string, other: string): boolean {
  return linesOf(one).sort().join("\n") === linesOf(other).sort().join("\n");
}
