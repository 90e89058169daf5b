function chooseWay() {
  let wish = towards(nearestDot())
  if (isSafe(wish)) {
    return wish
  }
  for (let way of openWays(pac())) {
    if (isSafe(way)) {
      return way
    }
  }
  return "stay"
}

while (dots().length > 0) {
  go(chooseWay())
}

// ---- Your tools from this chapter. ----

// The dot that is the fewest steps away.
function nearestDot() {
  let best = dots()[0]
  for (let dot of dots()) {
    if (steps(dot) < steps(best)) {
      best = dot
    }
  }
  return best
}

// True if some plan that starts this way keeps Pac-Man free for 20 steps.
function isSafe(way) {
  let todo = [[way]]
  while (todo.length > 0) {
    let plan = todo.pop()
    let future = look_ahead(plan)
    if (!future.caught) {
      if (plan.length === 20) {
        return true
      }
      for (let next of onwards(plan, future.pac)) {
        todo.push(plan.concat(next))
      }
    }
  }
  return false
}

// The ways that are open from a place.
function openWays(place) {
  return ["up", "left", "down", "right"].filter((way) => can_go(way, place))
}

// The ways to carry on a plan that ends at a place, without turning back.
function onwards(plan, place) {
  let back = {up: "down", left: "right", down: "up", right: "left"}
  return openWays(place).filter((way) => way !== back[plan[plan.length - 1]])
}
