import { openLessonPage } from "../course/lesson-page";

openLessonPage();
