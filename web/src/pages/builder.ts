import { Builder } from "../builder/builder";
import { find } from "../ui/dom";

const host = find(".builder");
new Builder(host, JSON.parse(host.dataset.exercise ?? ""));
// The page that comes back from the browser's history may hold an older revision.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
