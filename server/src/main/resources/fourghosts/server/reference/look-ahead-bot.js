// Heads for the nearest dot, but only takes a step from which there is still a way out.
const WAYS = ["up", "left", "down", "right"]
const BACK = {up: "down", left: "right", down: "up", right: "left"}
const FORESIGHT = 12

function hasWayOut(plan) {
  const future = look_ahead(plan)
  if (future.caught) return false
  if (future.outcome === "cleared" || plan.length === FORESIGHT) return true
  const onwards = WAYS.filter((way) => way !== BACK[plan.at(-1)] && can_go(way, future.pac))
  return onwards.some((way) => hasWayOut([...plan, way]))
}

function nearestDot() {
  let best = null
  let fewest = Infinity
  for (const dot of dots()) {
    const distance = steps(dot)
    if (distance < fewest) [best, fewest] = [dot, distance]
  }
  return best
}

let goal = nearestDot()
while (true) {
  if (tile(goal) === "floor") goal = nearestDot()
  const choices = [towards(goal), ...WAYS.filter(can_go)]
  go(choices.find((way) => hasWayOut([way])) ?? "stay")
}
