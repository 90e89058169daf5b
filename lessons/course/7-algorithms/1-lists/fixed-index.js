// Fits only a list of four.
let food = dots()

answer(food[3])

for (let dot of food) {
  walkTo(dot)
}


function walkTo(place) {
  while (steps(place) > 0) {
    go(towards(place))
  }
}
