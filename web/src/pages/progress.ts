import { key } from "../classroom/grid-cell";
import { LiveGrid } from "../classroom/live-grid";
import { enhanceForms } from "../school/forms";
import { find } from "../ui/dom";
import "../classroom/grid.css";

enhanceForms();
new LiveGrid(find(".progress-grid"));
find("#grid-key").append(...key());

const choice = document.querySelector<HTMLSelectElement>("#show");
choice?.addEventListener("change", () => choice.form?.submit());
