import { enhanceLessonPicks } from "../classroom/lesson-picks";
import { enhanceForms } from "../school/forms";
import "../classroom/classroom.css";

enhanceForms();
for (const form of document.querySelectorAll<HTMLElement>(".assign-form")) enhanceLessonPicks(form);
