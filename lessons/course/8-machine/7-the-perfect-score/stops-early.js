// The most that level n can give, for n up to 255.
function perfectLevel(n) {
  let points = 240 * 10 + 4 * 50 + 2 * fruitPoints(n)
  if (frightSeconds(n) > 0) {
    points = points + 4 * 3000
  }
  return points
}

let last = 112 * 10 + 2 * 50 + fruitPoints(256) + 9 * 10 * (lives() + 1)

let total = last
for (let n = level(); n < 255; n++) {
  total = total + perfectLevel(n)
}

answer({first: perfectLevel(level()), last: last, total: total})

// ---- The machine's level table. ----

// What one fruit is worth on level n.
function fruitPoints(n) {
  let table = [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000]
  return n <= table.length ? table[n - 1] : 5000
}

// How long the ghosts stay blue on level n.
function frightSeconds(n) {
  let table = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1]
  return n <= table.length ? table[n - 1] : 0
}
