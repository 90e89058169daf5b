let price = 10

// The chance, from 0 to 1, of scratching a "dot" or an "energizer".
function chance(kind) {
  let count = 0
  for (let square of squares()) {
    if (tile(square) === kind) {
      count = count + 1
    }
  }
  return count / squares().length
}

let expected = 10 * chance("dot") + 50 * chance("energizer")
answer({expected: expected, buy: expected > price})

// ---- Ready-made tools. You can call them from above. ----

// A list of every square on the card, empty or not.
function squares() {
  let all = []
  for (let y = 0; y < 8; y++) {
    for (let x = 0; x < 16; x++) {
      if (tile(x, y) !== "wall") {
        all.push({x: x, y: y})
      }
    }
  }
  return all
}
