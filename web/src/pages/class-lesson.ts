import type { Draft } from "../classroom/draft-history";
import { LessonPanel, type News } from "../classroom/lesson-panel";
import { openServerDrafts } from "../classroom/server-drafts";
import { openLessonPage, pageData } from "../course/lesson-page";
import { el, find } from "../ui/dom";
import "../classroom/class-lesson.css";

/** A teacher gets no news, and a task only while previewing an assignment. */
interface Panel {
  lesson: string;
  draft?: Draft;
  news?: News;
  task?: { id: string; title: string; due?: string; nextLesson?: string };
  home: string;
}

const panel = pageData<Panel>();
const { news, task, home } = panel;
const drafts = await openServerDrafts(panel.lesson, { sent: panel });
const page = openLessonPage(() => drafts);
page.workbench?.on("run", () => drafts.syncNow());

if (task) {
  const query = news ? "" : `?preview=${task.id}`;
  page.lesson.onward = task.nextLesson
    ? { href: `/lessons/${task.nextLesson}${query}`, label: "Next lesson" }
    : { href: home, label: "Back to my work" };
}

if (task || news) {
  const about = el(
    "p",
    {},
    el("a", { href: home }, task?.title ?? "My work"),
    task?.due && el("span", { class: "muted" }, ` · due ${task.due}`),
  );
  const side = news ? new LessonPanel(page, news).hand : el("span", { class: "badge info" }, "Preview as a learner");
  find(".workbench-task").prepend(el("div", { class: "class-bar" }, about, side));
}
