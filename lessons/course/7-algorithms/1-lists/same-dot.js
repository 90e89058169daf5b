// Walks to the first dot every time.
let food = dots()

answer(food[food.length - 1])

for (let dot of food) {
  walkTo(food[0])
}


function walkTo(place) {
  while (steps(place) > 0) {
    go(towards(place))
  }
}
