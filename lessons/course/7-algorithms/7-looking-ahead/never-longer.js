// Never adds a longer plan.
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
        plan.concat(next)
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


function openWays(place) {
  return ["up", "left", "down", "right"].filter((way) => can_go(way, place))
}

function onwards(plan, place) {
  let back = {up: "down", left: "right", down: "up", right: "left"}
  return openWays(place).filter((way) => way !== back[plan[plan.length - 1]])
}
