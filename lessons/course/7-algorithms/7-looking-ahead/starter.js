// True if some plan that starts this way keeps Pac-Man free for 20 steps.
function isSafe(way) {
  let todo = [[way]]
  while (todo.length > 0) {
    let plan = todo.pop()
    let future = ????  // Try the plan.
    if (????) {  // Is he still free?
      if (plan.length === 4) {  // Is that far enough?
        return true
      }
      for (let next of onwards(plan, future.pac)) {
        ????  // Add the plan that is one step longer.
      }
    }
  }
  return false
}

while (time() < 30) {
  let choice = "stay"
  for (let way of openWays(pac())) {
    if (isSafe(way)) {
      choice = way
    }
  }
  go(choice)
}

// ---- Ready-made tools. You can call them from above. ----

// The ways that are open from a place.
function openWays(place) {
  return ["up", "left", "down", "right"].filter((way) => can_go(way, place))
}

// The ways to carry on a plan that ends at a place, without turning back.
function onwards(plan, place) {
  let back = {up: "down", left: "right", down: "up", right: "left"}
  return openWays(place).filter((way) => way !== back[plan[plan.length - 1]])
}
