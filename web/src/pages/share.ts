import { openDrafts } from "../classroom/open-drafts";
import { linkedTick } from "../share/linked-tick";
import { find } from "../ui/dom";
import { Workbench } from "../workbench/workbench";
import "../share/share.css";

/** In the address while the page holds the visitor's copy, so that a reload keeps their edits. */
const COPY = "#my-copy";

const host = find(".workbench");
const { id, code = "", lesson, world } = host.dataset;
const resumed = location.hash === COPY;

const workbench = new Workbench(host, {
  starter: code,
  subject: lesson ? { lesson, practice: true } : { world: world ? JSON.parse(world) : undefined },
  drafts: await openDrafts(`/s/${id}`, { resume: resumed }),
  recording: resumed ? undefined : { url: `/api/shares/${id}/frames`, at: linkedTick() },
});

function showCopy(): void {
  if (location.hash !== COPY) history.replaceState(null, "", location.pathname + COPY);
  find("#about-share").hidden = true;
  find("#about-copy").hidden = false;
}

if (resumed) showCopy();
workbench.on("change", showCopy);
