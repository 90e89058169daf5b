import "../school/school.css";
import { enhanceForms } from "../school/forms";
import { previewInPlace } from "../school/roster-preview";
import { find } from "../ui/dom";

previewInPlace(find("#roster"));
enhanceForms();
