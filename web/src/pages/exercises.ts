import { enhanceForms } from "../school/forms";
import { openDialog } from "../ui/dialog";
import { find } from "../ui/dom";
import "../school/school.css";
import "../builder/exercises.css";

enhanceForms();

const copyForm = find<HTMLFormElement>("#copy-form");
for (const opener of document.querySelectorAll<HTMLElement>("[data-copy-to]")) {
  opener.addEventListener("click", () => {
    copyForm.action = opener.dataset.copyTo ?? "";
    copyForm.hidden = false;
    openDialog("Copy to a colleague", copyForm);
  });
}
