function nearestDot() {
  let best = dots()[0]
  // Hold the contest here. Fewer steps wins.

  return best
}

answer(steps(nearestDot()))

while (dots().length > 0) {
  walkTo(nearestDot())
}

// ---- Ready-made tools. You can call them from above. ----

// Walks to a place by the shortest way.
function walkTo(place) {
  while (steps(place) > 0) {
    go(towards(place))
  }
}
