import { LiveMap } from "../classmap/live-map";
import { button } from "../ui/button";
import { find } from "../ui/dom";
import "../school/school.css";
import "../classmap/class-map.css";

const host = find(".class-map");
const projected = "projected" in host.dataset;
new LiveMap(host, host.dataset.source ?? "", projected);

if (projected && document.fullscreenEnabled) {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  find("#projector-actions").prepend(button("Full screen", toggle, { icon: "expand", kind: "small" }));
}
