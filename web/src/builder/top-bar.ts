import { button } from "../ui/button";
import { openDialog } from "../ui/dialog";
import { el } from "../ui/dom";
import { icon } from "../ui/icons";
import { bind } from "./controls";
import { isSound, type PageData, type Standing } from "./design";
import type { Keeper } from "./keeper";

/** The title, undo, and the ways out of the builder. */
export function topBar(keeper: Keeper, { id, classes }: PageData): HTMLElement {
  const { store } = keeper;
  const title = bind(
    store,
    el("input", { class: "exercise-title", "aria-label": "Title", maxlength: 100, placeholder: "Untitled exercise" }),
    {
      get: ({ settings }) => settings.title ?? "",
      set: ({ settings }, text) => Object.assign(settings, { title: text }),
    },
  );
  const status = el("span", { class: "save-status muted small" }, "Saved");
  const undo = button("Undo", () => store.undo(), { icon: "undo", iconOnly: true, kind: "quiet" });
  const redo = button("Redo", () => store.redo(), { icon: "redo", iconOnly: true, kind: "quiet" });

  const onceReady =
    (refusal: string, go: () => void, needsRelease = true) =>
    async () => {
      const standing = await keeper.recheck();
      const obstacle = standing && obstacleIn(standing, needsRelease);
      if (obstacle) openDialog(refusal, el("p", {}, obstacle));
      else if (standing) go();
    };
  const visit = (path: string) => () => location.assign(path);
  const assignPath = (path: string) => `${path}/assignments/new?lesson=${id}`;
  const chooseClass = () => {
    const [only] = classes;
    if (only && classes.length === 1) return location.assign(assignPath(only.path));
    const links = classes.map(({ name, path }) => el("a", { class: "button", href: assignPath(path) }, name));
    const none = el(
      "p",
      {},
      "Your exercise is saved, but you have no class yet. ",
      el("a", { href: "/classes" }, "Create a class"),
      ".",
    );
    openDialog("Assign to a class", only ? el("div", { class: "cluster" }, ...links) : none);
  };
  const assign = button("Assign", onceReady("It cannot be assigned yet", chooseClass));

  store.watch(({ settings }) => {
    undo.setAttribute("aria-disabled", String(!store.canUndo));
    redo.setAttribute("aria-disabled", String(!store.canRedo));
    document.title = `${settings.title || "Untitled exercise"} · Four Ghosts`;
  });
  keeper.on("saving", ({ saved, trouble }) => {
    status.textContent = saved ? "Saved" : trouble ? "Not saved" : "Saving…";
  });
  keeper.on("standing", ({ released }) => assign.classList.toggle("primary", released));
  return el(
    "div",
    { class: "cluster builder-bar" },
    el(
      "a",
      { class: "button quiet", href: "/exercises", "aria-label": "Exercises" },
      icon("stepBack"),
      el("span", { class: "back-label" }, "Exercises"),
    ),
    title,
    status,
    el(
      "div",
      { class: "cluster builder-actions" },
      undo,
      redo,
      button("Export", onceReady("It cannot be exported yet", visit(`/exercises/${id}/zip`), false), { kind: "quiet" }),
      button("Worksheet", onceReady("There is no worksheet yet", visit(`/worksheets?source=lesson:${id}`)), {
        kind: "quiet",
      }),
      button("Try it", onceReady("It cannot be tried yet", visit(`/lessons/${id}`))),
      assign,
    ),
  );
}

function obstacleIn(standing: Standing, needsRelease: boolean): string | undefined {
  if (!isSound(standing)) return standing.concerns.find(({ blocking }) => blocking)?.message;
  return needsRelease && !standing.released
    ? "Learners have an earlier version. Press “Update for learners” first."
    : undefined;
}
