// Keeps every piece of food.
let found = []

for (let place of dots()) {
  found.push(place)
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
