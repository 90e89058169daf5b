let found = []

// 1. Go through dots(), and push each energizer onto found.


answer(found)

// 2. Walk to each place in found.


// ---- Ready-made tools. You can call them from above. ----

// Walks to a place by the shortest way.
function walkTo(place) {
  while (steps(place) > 0) {
    go(towards(place))
  }
}
