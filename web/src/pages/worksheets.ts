import { enhanceForms } from "../school/forms";
import { find } from "../ui/dom";
import "../school/school.css";
import "../worksheet/worksheet.css";
import "../worksheet/diagram.css";

enhanceForms();

const choices = find<HTMLFormElement>("#choices");
const forWhom = find<HTMLSelectElement>("#class");
const update = find<HTMLButtonElement>("button", choices);

// Once a choice changes, what is on the page is no longer what the form says, so it must not be printed by mistake.
choices.addEventListener("input", () => {
  find(".field:has(#copies)").hidden = forWhom.value !== "";
  update.classList.add("primary");
  document.querySelector("[data-print]")?.setAttribute("disabled", "");
});
