import { getJson } from "../api/client";
import type { World } from "../api/runs";
import { openDrafts } from "../classroom/open-drafts";
import { EXAMPLES, STARTER } from "../playground/examples";
import { linkedWorld, linkWorld } from "../playground/world-link";
import { type Maze, WorldPicker } from "../playground/world-picker";
import { el, find } from "../ui/dom";
import { Workbench } from "../workbench/workbench";
import "../playground/playground.css";

/** With nothing picked no world is sent, which leaves the choice to pac_game({...}). */
function unlessEmpty(world: World | undefined): World | undefined {
  return world && Object.keys(world).length > 0 ? world : undefined;
}

const linked = linkedWorld();
const workbench = new Workbench(find(".workbench"), {
  starter: STARTER,
  subject: { world: unlessEmpty(linked) },
  drafts: await openDrafts("/play"),
});
if (!linked) {
  const text = "The world in this link could not be read, so this is the usual one.";
  workbench.notices.show("link", { tone: "warn", text });
}

const usual = find("#usual-world");
const picker = new WorldPicker(find("form.world-picker"), (picked) => {
  const world = unlessEmpty(picked);
  usual.hidden = !world;
  linkWorld(world);
  workbench.setSubject({ world });
});
picker.set(linked ?? {});
usual.addEventListener("click", () => {
  picker.set({});
  find("#rules").focus();
});
// Without the list the usual maze still plays, and the workbench says when the server is away.
getJson<Maze[]>("/api/mazes").then((mazes) => picker.offerMazes(mazes), console.warn);

for (const { title, world, code } of EXAMPLES) {
  const open = () => {
    const before = linkedWorld() ?? {};
    workbench.replaceCode(code, `Opened the example “${title}”.`, () => picker.set(before));
    picker.set(world);
  };
  find("#examples").append(
    el("li", {}, el("button", { type: "button", class: "link-button", on: { click: open } }, title)),
  );
}

const settings = find<HTMLDetailsElement>(".world-settings");
const roomy = matchMedia("(min-width: 68rem)");
settings.open = roomy.matches;
roomy.addEventListener("change", () => {
  settings.open ||= roomy.matches;
});
