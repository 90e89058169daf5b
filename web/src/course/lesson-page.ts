import { find } from "../ui/dom";
import type { DraftStore } from "../workbench/draft-store";
import { LocalDrafts } from "../workbench/local-drafts";
import type { Workbench } from "../workbench/workbench";
import { CodeLesson } from "./code-lesson";
import type { LessonView } from "./lesson-view";
import { typeset } from "./maths";
import { PredictLesson } from "./predict-lesson";
import { Progress } from "./progress";
import { TaskPanel } from "./task-panel";
import "./lesson-text.css";
import "./lesson-task.css";

export interface LessonPage {
  lesson: LessonView;
  /** The column that holds the task and the code or question, for a class's own panels. */
  column: HTMLElement;
  /** Absent in a predict lesson, which has no code. */
  workbench?: Workbench;
}

/** The data that the server's `LessonAccess.pageScript` sent along with the entry that it chose. */
export function pageData<Data>(): Data {
  return JSON.parse(find(".lesson").dataset.extra ?? "null");
}

/** Brings the lesson page to life. A signed-in learner's entry passes its own store of drafts. */
export function openLessonPage(
  drafts: (lesson: string) => DraftStore = (lesson) => new LocalDrafts(lesson),
): LessonPage {
  const host = find(".lesson");
  const lesson: LessonView = JSON.parse(host.dataset.lesson ?? "");
  const task = new TaskPanel(lesson, new Progress(host));
  typeset(host);
  const activity =
    lesson.kind === "predict"
      ? new PredictLesson(host, lesson, task)
      : new CodeLesson(host, lesson, task, drafts(lesson.id));
  const column = find(".workbench-code", host);
  return { lesson, column, ...(activity instanceof CodeLesson && { workbench: activity.workbench }) };
}
