import type { Frame } from "../../api/messages";
import { el, fill } from "../../ui/dom";
import { badge } from "../draw/badge";
import { drawPac } from "../draw/characters";
import { drawFruit } from "../draw/fruit";
import type { Overlay } from "../model/overlays";
import { capitalised, grouped, seconds } from "../words/names";
import { keyEntry } from "./key";

const MOST_LIVES_DRAWN = 6;

function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
  element.hidden = text === "";
}

/** Clock, mode and score above the maze; under Arcade and Sequel rules also level, lives and fruit. */
export class StatusBar {
  private readonly clock = el("b", { class: "player-clock" }, seconds(0));
  private readonly tick = el("span", { class: "player-tick" });
  private readonly mode = el("span", { class: "player-mode", hidden: true });
  private readonly fright = el("span", { class: "player-fright", hidden: true });
  private readonly key = el(
    "span",
    { class: "player-status-key", "aria-hidden": "true" },
    keyEntry("target"),
    keyEntry("aim"),
  );
  private readonly score = el("b", { class: "player-score" }, "0");
  private readonly cabinet = el("div", { class: "player-status", hidden: true });
  private cabinetShown = "";
  readonly element = el(
    "div",
    {},
    el(
      "div",
      { class: "player-status" },
      this.clock,
      this.tick,
      this.mode,
      this.fright,
      this.key,
      el("span", { class: "player-status-end" }, "Score ", this.score),
    ),
    this.cabinet,
  );

  show(frame: Frame, overlays: ReadonlySet<Overlay>): void {
    const ghosts = frame.ghosts ?? [];
    this.key.hidden = !ghosts.some(({ name }) => overlays.has(name));
    write(this.clock, seconds(frame.time));
    write(this.tick, `tick ${frame.tick}`);
    write(this.mode, ghosts.length > 0 ? capitalised(frame.mode) : "");
    this.mode.setAttribute("data-mode", frame.mode);
    write(this.fright, frame.fright ? `Fright ${frame.fright.toFixed(1)} s` : "");
    write(this.score, grouped(frame.score));
    this.showCabinet(frame);
  }

  private showCabinet({ level, lives = 0, fruit }: Frame): void {
    const wanted = [level, lives, fruit?.name].join();
    if (wanted === this.cabinetShown) return;
    this.cabinetShown = wanted;
    this.cabinet.hidden = !level;
    const heads = Array.from({ length: Math.min(lives, MOST_LIVES_DRAWN) }, () =>
      badge((pen) => drawPac(pen, "right", 1)),
    );
    fill(
      this.cabinet,
      el("span", {}, "Level ", el("b", { class: "player-level" }, `${level}`)),
      el("span", {}, "Lives ", el("b", { class: "player-lives" }, `${lives}`), ...heads),
      fruit &&
        el(
          "span",
          { class: "player-status-end player-fruit" },
          badge((pen) => drawFruit(pen, fruit.name)),
          `${capitalised(fruit.name)} ${grouped(fruit.points)}`,
        ),
    );
  }
}
