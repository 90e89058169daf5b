// Compares the place itself with a word.
let found = []

for (let place of dots()) {
  if (place === "energizer") {
    found.push(place)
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
