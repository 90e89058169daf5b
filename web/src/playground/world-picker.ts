import type { World } from "../api/runs";
import { el, find } from "../ui/dom";

export interface Maze {
  name: string;
  title: string;
  /** The ghosts that have a start in it. */
  ghosts?: string[];
}

const GHOSTS = ["blinky", "pinky", "inky", "clyde"];
const ARCADE_KEYS = ["level", "levels", "lives", "killScreen"];
const LINKED_MAZE = "linked";

interface GhostEntry {
  name: string;
}

/**
 * The form in playground.jte as a view of a world. A control at its default leaves its key out,
 * and whatever else a link's world says is kept.
 */
export class WorldPicker {
  private world: World = {};
  private linked: World = {};
  private mazes: Maze[] = [];

  constructor(
    private readonly form: HTMLFormElement,
    private readonly changed: (world: World) => void,
  ) {
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => {
      const isControl = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
      if (isControl && target.checkValidity()) this.pick(this.edited(target), target);
    });
    form.addEventListener("change", () => form.reportValidity());
  }

  offerMazes(mazes: Maze[]): void {
    this.mazes = mazes;
    this.control("maze").append(...mazes.map(({ name, title }) => el("option", { value: name }, title)));
    this.draw();
  }

  /** Takes a world from a link or an example. */
  set(world: World): void {
    this.linked = world;
    this.pick(world);
  }

  private pick(world: World, typedIn?: Element): void {
    this.world = Object.fromEntries(Object.entries(world).filter(([, value]) => value !== undefined));
    this.draw(typedIn);
    this.changed(this.world);
  }

  private edited({ name, value }: HTMLInputElement | HTMLSelectElement): World {
    const { world } = this;
    switch (name) {
      case "rules":
        return value === "classroom" ? without(world, "rules", ...ARCADE_KEYS) : { ...world, rules: value };
      case "maze": {
        // Start tiles belong to the maze that they were written for.
        const { maze, pac, ghosts } = this.linked;
        if (value === LINKED_MAZE) return { ...world, maze, pac, ghosts };
        return { ...world, maze: value || undefined, pac: undefined, ghosts: undefined };
      }
      case "ghost":
        return { ...world, ghosts: this.chosenGhosts() };
      case "killScreen":
        return { ...world, killScreen: this.control(name).checked ? undefined : false };
      default:
        return {
          ...world,
          [name]: value === "" || value === this.control(name).dataset.usual ? undefined : Number(value),
        };
    }
  }

  /** The ghosts that come with the maze. */
  private usualGhosts(): GhostEntry[] {
    if (Array.isArray(this.world.maze)) return [];
    const maze = this.mazes.find(({ name }) => name === this.world.maze);
    return (maze ? (maze.ghosts ?? []) : GHOSTS).map((name) => ({ name }));
  }

  /** A ghost can be ticked if the link or the maze gives it a start. */
  private entryFor(name: string): GhostEntry | undefined {
    const linked = this.world.maze === this.linked.maze ? (ghostsOf(this.linked) ?? []) : [];
    return [...linked, ...this.usualGhosts()].find((ghost) => ghost.name === name);
  }

  private chosenGhosts(): GhostEntry[] | undefined {
    const chosen = GHOSTS.filter((name) => this.ghostBox(name).checked).flatMap((name) => this.entryFor(name) ?? []);
    return JSON.stringify(chosen) === JSON.stringify(this.usualGhosts()) ? undefined : chosen;
  }

  /** Leaves alone the field that is being typed in. */
  private draw(typedIn?: Element): void {
    const { world } = this;
    const rules = String(world.rules ?? "classroom");
    const ownMaze = Array.isArray(world.maze);
    this.control("rules").value = rules;
    find(`option[value="${LINKED_MAZE}"]`, this.form).hidden = !Array.isArray(this.linked.maze);
    this.control("maze").value = ownMaze ? LINKED_MAZE : String(world.maze ?? "");
    for (const name of GHOSTS) {
      const box = this.ghostBox(name);
      box.checked = (ghostsOf(world) ?? this.usualGhosts()).some((ghost) => ghost.name === name);
      box.disabled = !this.entryFor(name);
    }
    for (const name of ["level", "lives", "seed"]) {
      const field = this.control(name);
      if (field !== typedIn) field.value = String(world[name] ?? field.dataset.usual);
    }
    this.control("killScreen").checked = world.killScreen !== false;
    for (const part of this.form.querySelectorAll<HTMLElement>("[data-rules]")) {
      part.hidden = !part.dataset.rules?.includes(rules);
    }
  }

  private control(name: string): HTMLInputElement {
    return find(`[name="${name}"]`, this.form);
  }

  private ghostBox(name: string): HTMLInputElement {
    return find(`[name="ghost"][value="${name}"]`, this.form);
  }
}

function ghostsOf({ ghosts }: World): GhostEntry[] | undefined {
  return Array.isArray(ghosts) ? ghosts.filter(Boolean) : undefined;
}

function without(world: World, ...keys: string[]): World {
  return Object.fromEntries(Object.entries(world).filter(([key]) => !keys.includes(key)));
}
