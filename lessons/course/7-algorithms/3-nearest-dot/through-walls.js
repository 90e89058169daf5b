// Measures in a straight line, as a ghost does.
function nearestDot() {
  let best = dots()[0]
  for (let dot of dots()) {
    if (gap(dot) < gap(best)) {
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

function gap(dot) {
  return (dot.x - pac().x) ** 2 + (dot.y - pac().y) ** 2
}
