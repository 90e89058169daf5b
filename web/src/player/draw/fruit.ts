import type { Pen } from "./pen";

type Part = readonly [path: string, colour: string];

const LEAF = "#58d67c";
const ball = (x: number, y: number, r: number) => `M${x - r} ${y}a${r} ${r} 0 1 1 0 .01Z`;
const SPRIG: Part = ["M0 -.45Q.05 -1 .65 -.95Q.55 -.45 0 -.45Z", LEAF];
const round = (colour: string): Part[] => [[ball(0, 0.15, 0.72), colour], SPRIG];
const CHERRIES: Part[] = [
  ["M-.5 .1Q-.2 -.6 .35 -.95L.55 .2H.41L.27 -.7Q-.15 -.4 -.36 .14Z", LEAF],
  [ball(-0.45, 0.38, 0.42) + ball(0.46, 0.5, 0.42), "#ff4d6d"],
];

const FRUITS: Record<string, Part[]> = {
  cherries: CHERRIES,
  strawberry: [
    ["M0 .95C-1.1 .2 -.9 -.7 0 -.55C.9 -.7 1.1 .2 0 .95Z", "#ff4d6d"],
    [ball(-0.3, 0, 0.07) + ball(0.3, 0, 0.07) + ball(0, 0.4, 0.07), "#ffe9c7"],
    ["M-.55 -.7L-.1 -.7L0 -1L.1 -.7L.55 -.7L0 -.25Z", LEAF],
  ],
  peach: round("#ffab85"),
  orange: round("#ff9a2e"),
  apple: [["M0 -.4C.95 -.9 1.1 .95 .2 .88H-.2C-1.1 .95 -.95 -.9 0 -.4Z", "#f23d3d"], SPRIG],
  grapes: [
    [
      [-0.5, 0, 0.5].map((x) => ball(x, -0.2, 0.27)).join("") +
        ball(-0.26, 0.26, 0.27) +
        ball(0.26, 0.26, 0.27) +
        ball(0, 0.7, 0.27),
      "#b985ff",
    ],
    SPRIG,
  ],
  flagship: [
    ["M-.9 .35H.9L.5 .85H-.5Z", "#ffac4b"],
    ["M.05 -.95L.75 .2H.05ZM-.1 -.55V.2H-.65Z", "#8fd4ff"],
  ],
  bell: [
    ["M-.8 .55Q-.5 .3 -.5 -.25A.5 .55 0 0 1 .5 -.25Q.5 .3 .8 .55Z", "#ffd83d"],
    [ball(0, 0.74, 0.18), "#8fd4ff"],
  ],
  key: [
    ["M-.12 -.1H.12V.3H.48V.5H.12V.7H.48V.92H-.12Z", "#c6cdf0"],
    [`${ball(0, -0.48, 0.46)}M-.17 -.52a.17 .17 0 1 0 0 -.01Z`, "#8fd4ff"],
  ],
  pear: [[ball(0, 0.38, 0.58) + ball(0, -0.22, 0.36), "#c3e35a"], SPRIG],
  banana: [["M.45 -.9C1.2 .3 .2 1.2 -.9 .55C-.1 .5 .45 .1 .25 -.85Z", "#ffe36b"]],
  pretzel: [
    [[ball(-0.42, -0.2, 0.5), ball(0.42, -0.2, 0.5), ball(0, 0.38, 0.5)].join(""), "#d99a5b"],
    [[ball(-0.44, -0.22, 0.2), ball(0.44, -0.22, 0.2), ball(0, 0.42, 0.2)].join(""), "#3a2410"],
  ],
};

/** A fruit of radius 1 at the origin. */
export function drawFruit(pen: Pen, name: string): void {
  for (const [path, colour] of FRUITS[name] ?? round(LEAF)) pen.fill(new Path2D(path), colour);
}
