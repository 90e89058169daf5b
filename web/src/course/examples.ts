import { button } from "../ui/button";
import { el } from "../ui/dom";

/** The annotated examples in a lesson's text: their notes, their buttons and their running line. */
export class Examples {
  private playing: HTMLElement | undefined;

  constructor(text: HTMLElement, watch: (demo: string) => void) {
    text.querySelectorAll<HTMLElement>(".example").forEach((example, index) => {
      const play = () => {
        watch(example.dataset.demo ?? "");
        this.playing = example;
      };
      const tip = index === 0 && example.querySelector(".explained") && "Point at or tap a dotted box.";
      const watchButton = button("Watch it", play, { icon: "play", kind: "small" });
      example.append(el("figcaption", {}, el("span", {}, tip), watchButton));
    });
    explainOnDemand(text);
  }

  /** Lights a line of the example that the player is showing. */
  light(line: number | undefined): void {
    this.playing?.querySelectorAll(".example-line").forEach((row, index) => {
      row.classList.toggle("running", index + 1 === line);
    });
  }

  stop(): void {
    this.light(undefined);
    this.playing = undefined;
  }
}

/** One note shows at a time: that of the box last pointed at, focused or tapped. */
function explainOnDemand(text: HTMLElement): void {
  let open: Element | null = null;
  const show = (line: Element | null) => {
    if (line === open) return;
    open?.classList.remove("open");
    open = line;
    open?.classList.add("open");
    open?.querySelector(".example-note")?.scrollIntoView({ block: "nearest" });
  };
  for (const box of text.querySelectorAll<HTMLElement>(".explained")) {
    const line = box.parentElement;
    const hide = () => open === line && show(null);
    for (const type of ["mousemove", "focus", "click"]) box.addEventListener(type, () => show(line));
    box.addEventListener("blur", hide);
    line?.addEventListener("mouseleave", () => document.activeElement !== box && hide());
  }
  document.addEventListener("keydown", (event) => event.key === "Escape" && show(null));
}
