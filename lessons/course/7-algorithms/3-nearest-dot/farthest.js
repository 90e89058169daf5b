// Lets the longer walk win.
function nearestDot() {
  let best = dots()[0]
  for (let dot of dots()) {
    if (steps(dot) > steps(best)) {
      best = dot
    }
  }
  return best
}

answer(steps(nearestDot()))

while (dots().length > 0) {
  walkTo(nearestDot())
}


function walkTo(place) {
  while (steps(place) > 0) {
    go(towards(place))
  }
}
