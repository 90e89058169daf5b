import "../school/school.css";
import { enhanceForms } from "../school/forms";

enhanceForms();
