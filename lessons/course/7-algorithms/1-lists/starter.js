let food = dots()

// Hand in the last dot of the list.
answer(food[????])

// Walk to each dot in turn.
for (let dot of ????) {
  walkTo(????)
}

// ---- Ready-made tools. You can call them from above. ----

// Walks to a place by the shortest way.
function walkTo(place) {
  while (steps(place) > 0) {
    go(towards(place))
  }
}
