import { el, fill, find } from "../ui/dom";
import { plural } from "../ui/plural";
import { stars } from "../ui/stars";
import type { Progress } from "./progress";

interface Stop {
  id: string;
  link: HTMLAnchorElement;
  earned: number;
}

/** Marks the course map with the learner's stars and the place to carry on from. */
export function showProgress(map: HTMLElement, progress: Progress): void {
  const stopsIn = (part: HTMLElement): Stop[] =>
    [...part.querySelectorAll<HTMLAnchorElement>("a[data-lesson]")].map((link) => {
      const id = link.dataset.lesson ?? "";
      return { id, link, earned: progress.stars(id) };
    });
  const stops = stopsIn(map);
  const next = nextStop(stops, progress.last);
  for (const { id, link, earned } of stops) {
    link.classList.toggle("passed", earned > 0);
    link.ariaCurrent = id === next?.id ? "step" : null;
    fill(find(".stop-stars", link), earned > 0 && stars(earned));
  }
  for (const chapter of map.querySelectorAll<HTMLElement>(".chapter")) {
    const own = stopsIn(chapter);
    const passed = countPassed(own);
    find(".chapter-count", chapter).textContent = passed > 0 ? `${passed} of ${own.length} done` : "";
  }
  if (progress.last !== undefined || countPassed(stops) > 0) showWelcomeBack(map, stops, next);
}

/** The lesson last worked on if it is not passed, else the next one that is not. */
function nextStop(stops: Stop[], last: string | undefined): Stop | undefined {
  const from = Math.max(
    0,
    stops.findIndex(({ id }) => id === last),
  );
  return [...stops.slice(from), ...stops.slice(0, from)].find(({ earned }) => earned === 0);
}

function countPassed(stops: Stop[]): number {
  return stops.filter(({ earned }) => earned > 0).length;
}

function showWelcomeBack(map: HTMLElement, stops: Stop[], next: Stop | undefined): void {
  const start = find<HTMLAnchorElement>(".continue", map);
  start.hidden = !next;
  if (next) {
    start.href = next.link.href;
    start.textContent = `Continue: ${find(".stop-title", next.link).textContent}`;
  }
  const passed = countPassed(stops);
  const earned = stops.reduce((sum, stop) => sum + stop.earned, 0);
  const words = `${passed} of ${plural(stops.length, "lesson")} passed, ${plural(earned, "star")}`;
  fill(
    find(".course-progress", map),
    el("progress", { max: stops.length, value: passed, "aria-label": "Lessons passed" }),
    el("span", {}, next ? words : `You finished the course! ${words}`),
  );
}
