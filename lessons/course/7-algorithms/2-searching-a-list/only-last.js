// Replaces the list at each find.
let found = []

for (let place of dots()) {
  if (tile(place) === "energizer") {
    found = [place]
  }
}

answer(found)

for (let place of found) {
  walkTo(place)
}


function walkTo(place) {
  while (steps(place) > 0) {
    go(towards(place))
  }
}
