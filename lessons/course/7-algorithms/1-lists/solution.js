let food = dots()

// The first index is 0, so the last is one less than the length.
answer(food[food.length - 1])

for (let dot of food) {
  walkTo(dot)
}

// ---- Ready-made tools. You can call them from above. ----

// Walks to a place by the shortest way.
function walkTo(place) {
  while (steps(place) > 0) {
    go(towards(place))
  }
}
