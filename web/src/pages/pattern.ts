import { find } from "../ui/dom";
import { LocalDrafts } from "../workbench/local-drafts";
import { Workbench } from "../workbench/workbench";
import "../share/share.css";

const host = find(".workbench");
const { code = "", level, startTick } = host.dataset;

// A link always opens the book's own pattern. Reloading or going back keeps the visitor's changes.
const [navigation] = performance.getEntriesByType("navigation");
const returning = navigation instanceof PerformanceNavigationTiming && navigation.type !== "navigate";

const workbench = new Workbench(host, {
  starter: code,
  fileName: `level-${level}`,
  drafts: new LocalDrafts(location.pathname + location.search, { resume: returning }),
});

workbench.run().then(() => {
  if (!Number(startTick) || workbench.code !== code) return;
  workbench.player.seek(Number(startTick));
  workbench.player.play();
});
