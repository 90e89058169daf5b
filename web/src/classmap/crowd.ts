import type { Direction, GhostName, GhostState, Point } from "../api/messages";
import { characterRadius, drawPac } from "../player/draw/characters";
import { drawGhost } from "../player/draw/ghost";
import { AROUND } from "../player/draw/labels";
import type { Pen } from "../player/draw/pen";
import { DIRECTIONS, type Size, samePlace, shortestHop, tileKey, VECTORS } from "../player/model/geometry";
import { glide } from "../player/model/poses";
import { drawEnd } from "./draw-routes";
import { layerOn, type MarkedGroup, type PackedFilm } from "./map-data";

const LOOKS: GhostState[] = ["roaming", "frightened", "eaten"];
const BYTES_EACH = 3;
const PAC = 0;

/** One game, which several learners may have played. Character 0 is Pac-Man. */
class Film {
  readonly ghosts: GhostName[];
  readonly lastTick: number;
  private readonly bytes: string;

  constructor(
    packed: PackedFilm,
    readonly learners: number,
    readonly group: MarkedGroup,
  ) {
    this.ghosts = packed.ghosts;
    this.bytes = atob(packed.places);
    this.lastTick = this.bytes.length / BYTES_EACH / (this.ghosts.length + 1) - 1;
  }

  tile(character: number, tick: number): Point {
    return [this.byte(character, tick, 0), this.byte(character, tick, 1)];
  }

  place(character: number, position: number, size: Size): Point {
    const [from, to] = [this.tile(character, Math.floor(position)), this.tile(character, Math.ceil(position))];
    return glide(from, to, undefined, position % 1, size);
  }

  look(character: number, position: number): GhostState {
    return LOOKS[this.byte(character, Math.round(position), 2)] ?? "roaming";
  }

  facing(position: number, size: Size): Direction {
    for (let tick = Math.max(1, Math.ceil(position)); tick > 0; tick--) {
      const hop = shortestHop(this.tile(PAC, tick - 1), this.tile(PAC, tick), size);
      const way = DIRECTIONS.find((each) => samePlace(VECTORS[each], hop));
      if (way) return way;
    }
    return "left";
  }

  private byte(character: number, tick: number, which: number): number {
    const frame = Math.min(tick, this.lastTick) * (this.ghosts.length + 1);
    return this.bytes.charCodeAt((frame + character) * BYTES_EACH + which);
  }
}

interface Huddle {
  film: Film;
  character: number;
  at: Point;
  learners: number;
}

/** Everyone's games on one maze at once. Those who stand together are drawn once, with their number. */
export class Crowd {
  readonly lastTick: number;
  private readonly films: Film[];

  constructor(groups: MarkedGroup[], maze: number) {
    this.films = groups.flatMap(
      (group) => layerOn(group, maze)?.films.map(({ film, learners }) => new Film(film, learners, group)) ?? [],
    );
    this.lastTick = Math.max(0, ...this.films.map((film) => film.lastTick));
  }

  stillPlaying(position: number): number {
    return this.playing(position).reduce((sum, film) => sum + film.learners, 0);
  }

  draw(pen: Pen, position: number): void {
    const size = pen.view.board;
    const radius = characterRadius(pen);
    for (const film of this.films) {
      if (film.lastTick <= position) drawEnd(pen, film.tile(PAC, film.lastTick), film.group);
    }
    const everyone = this.stillPlaying(position);
    const huddles = this.huddles(position, size);
    for (const { film, character, at, learners } of huddles) {
      const name = film.ghosts[character - 1];
      if (!name) continue;
      const draw = () =>
        drawGhost(pen, { name, state: film.look(character, position) }, { beat: position, pale: false });
      pen.faded(0.3 + (0.7 * learners) / everyone, () => pen.at(at, radius, draw));
    }
    const pacs = huddles.filter(({ character }) => character === PAC);
    const mouth = Math.abs(Math.cos(position * Math.PI));
    for (const { film, at } of pacs) pen.at(at, radius, () => drawPac(pen, film.facing(position, size), mouth));
    for (const { at, learners } of pacs) {
      if (learners > 1)
        pen.labels.add(`${learners}`, at, { colour: pen.theme.pac, sides: AROUND.slice(0, 1), gap: radius });
    }
  }

  private playing(position: number): Film[] {
    return this.films.filter((film) => film.lastTick > position);
  }

  private huddles(position: number, size: Size): Huddle[] {
    const huddles = new Map<string, Huddle>();
    for (const film of this.playing(position)) {
      for (const [character, name] of ["pac", ...film.ghosts].entries()) {
        const at = film.place(character, position, size);
        const key = `${name} ${tileKey(at)}`;
        const huddle = huddles.get(key) ?? { film, character, at, learners: 0 };
        huddle.learners += film.learners;
        huddles.set(key, huddle);
      }
    }
    return [...huddles.values()];
  }
}
