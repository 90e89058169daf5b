import { decorate } from "../course/course-art";
import { showProgress } from "../course/course-map";
import { PROGRESS_KEY, Progress } from "../course/progress";
import { find } from "../ui/dom";
import { watchStored } from "../ui/storage";
import "../course/course-map.css";

const map = find(".course-map");
const refresh = () => showProgress(map, new Progress(map));
refresh();
decorate(map);
// The Back button can bring this page back just as it was left, before the lesson was passed.
window.addEventListener("pageshow", refresh);
watchStored(PROGRESS_KEY, refresh);
