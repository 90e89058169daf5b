/** Line drawings on a 24 x 24 grid. */
const PATHS = {
  play: "M7 4.5v15l12-7.5z",
  check: "M4.5 12.5l5 5 10-11",
  close: "M6 6l12 12M18 6L6 18",
  warning: "M12 3.5l9.5 16.5h-19zM12 10v4m0 3v.01",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5m0-8.5v.01",
  hand: "M8 13V6a1.5 1.5 0 0 1 3 0v5-6.5a1.5 1.5 0 0 1 3 0V11 5.5a1.5 1.5 0 0 1 3 0V12 8.5a1.5 1.5 0 0 1 3 0V15a6.5 6.5 0 0 1-11.5 4L4.5 14a1.6 1.6 0 0 1 2.5-2z",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  ghost: "M5 11a7 7 0 0 1 14 0v10l-3.5-2.5L12 21l-3.5-2.5L5 21zM10 10v2m4-2v2",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 3v12m-4-4l4 4 4-4M5 20h14",
  open: "M3 19V5h6l2 3h10v11z",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3",
  redo: "M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h3",
  mirror: "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
  reset: "M4 4v5h5M4.5 9A8.2 8.2 0 1 1 4 14",
  more: "M4 11h1.5v1.5H4zM11.25 11h1.5v1.5h-1.5zM18.5 11H20v1.5h-1.5z",
  route: "M5 20v-6h7V6h8m-3-3l3 3-3 3",
  pad: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  wrench: "M14 3.5a5.5 5.5 0 0 0-4.5 7.5L3.5 17.5l3 3 6.5-6a5.5 5.5 0 0 0 7.5-6l-3.5 3-4-1-1-4z",
  pause: "M8 5v14m8-14v14",
  stepBack: "M15 5l-7 7 7 7",
  stepForward: "M9 5l7 7-7 7",
  lineBack: "M18 5l-7 7 7 7M6 5v14",
  lineForward: "M6 5l7 7-7 7M18 5v14",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  layers: "M12 4l9 5-9 5-9-5zM3 14.5l9 5 9-5",
  up: "M12 19V5m-6 6l6-6 6 6",
  down: "M12 5v14m-6-6l6 6 6-6",
  left: "M19 12H5m6-6l-6 6 6 6",
  right: "M5 12h14m-6-6l6 6-6 6",
} as const;

export type IconName = keyof typeof PATHS;

const SVG = "http://www.w3.org/2000/svg";

/** A decoration in the current text colour: the words beside it carry the meaning. */
export function icon(name: IconName): SVGSVGElement {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
