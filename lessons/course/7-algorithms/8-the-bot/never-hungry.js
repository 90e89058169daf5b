// Takes any safe way, and never heads for a dot.
function chooseWay() {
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


function nearestDot() {
  let best = dots()[0]
  for (let dot of dots()) {
    if (steps(dot) < steps(best)) {
      best = dot
    }
  }
  return best
}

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

function openWays(place) {
  return ["up", "left", "down", "right"].filter((way) => can_go(way, place))
}

function onwards(plan, place) {
  let back = {up: "down", left: "right", down: "up", right: "left"}
  return openWays(place).filter((way) => way !== back[plan[plan.length - 1]])
}
