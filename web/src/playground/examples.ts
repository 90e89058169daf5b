import type { World } from "../api/runs";

export interface Example {
  title: string;
  world: World;
  code: string;
}

export const STARTER = `// Change a number. The path follows!
left(7)
up(3)
right(3)
up(3)
`;

const DOT_HUNTER = `// Head for the nearest dot, unless that way is a trap.
const ways = ["up", "left", "down", "right"]
const back = { up: "down", left: "right", down: "up", right: "left" }

function safe(plan) {
  const future = look_ahead(plan)
  if (future.caught) return false
  if (plan.length === 8 || future.outcome === "cleared") return true
  return ways
    .filter((way) => way !== back[plan.at(-1)])
    .filter((way) => can_go(way, future.pac))
    .some((way) => safe([...plan, way]))
}

let goal = pac()
while (tick() < 800 && dots().length > 0) {
  if (steps(goal) === 0) {
    const food = dots()
    const far = food.map((dot) => steps(dot) ?? Infinity)
    goal = food[far.indexOf(Math.min(...far))]
  }
  const choices = [towards(goal), ...ways.filter((way) => can_go(way))]
  go(choices.find((way) => way && safe([way])) ?? "left")
}
`;

export const EXAMPLES: Example[] = [
  {
    title: "Laps with a loop",
    world: { ghosts: [] },
    code: `// Walk to the ghost house, then circle it three times.
left(1)
up(3)
left(3)
up(3)

for (let lap = 1; lap <= 3; lap++) {
  up(6)
  right(9)
  down(6)
  left(9)
  print("Lap", lap, "done at", time(), "seconds")
}
`,
  },
  { title: "A bot that hunts dots", world: {}, code: DOT_HUNTER },
  {
    title: "Write your own ghost",
    world: {},
    code: `// The code can choose the world too: here, chase from the start.
pac_game({ schedule: [0] })

// Blinky now aims at Pac-Man's mirror image.
ghost_brain("blinky", () => {
  return { x: 27 - pac().x, y: pac().y }
})

left(7)
up(18)
`,
  },
  { title: "Level 256, the kill screen", world: { rules: "arcade", level: 256 }, code: DOT_HUNTER },
];
