let found = []

for (let place of dots()) {
  if (tile(place) === "energizer") {
    found.push(place)
  }
}

answer(found)

for (let place of found) {
  walkTo(place)
}

// ---- Ready-made tools. You can call them from above. ----

// Walks to a place by the shortest way.
function walkTo(place) {
  while (steps(place) > 0) {
    go(towards(place))
  }
}
