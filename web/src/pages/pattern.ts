import { find } from "../ui/dom";
import { LocalDrafts } from "../workbench/local-drafts";
import { Workbench } from "../workbench/workbench";
import "../share/share.css";

const host = find(".workbench");
const { code = "", level, startTick } = host.dataset;

const workbench = new Workbench(host, {
  starter: code,
  fileName: `level-${level}`,
  drafts: new LocalDrafts(location.pathname + location.search),
});

workbench.run().then(() => {
  if (Number(startTick) > 0 && workbench.code === code) workbench.player.seek(Number(startTick));
});
