import { el } from "./dom";
import { icon } from "./icons";

const MOST_STARS = 3;

export function stars(earned: number): HTMLElement {
  const drawn = Array.from({ length: MOST_STARS }, (_, index) => {
    const star = icon("star");
    star.classList.toggle("earned", index < earned);
    return star;
  });
  const label = `${earned} of ${MOST_STARS} stars`;
  return el("span", { class: "stars", role: "img", "aria-label": label }, ...drawn);
}
