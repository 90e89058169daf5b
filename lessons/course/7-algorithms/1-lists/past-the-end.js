// Asks for the item after the last one.
let food = dots()

answer(food[food.length])

for (let dot of food) {
  walkTo(dot)
}


function walkTo(place) {
  while (steps(place) > 0) {
    go(towards(place))
  }
}
