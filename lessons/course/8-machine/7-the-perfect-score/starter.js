// 1. The most that level n can give, for n up to 255.
function perfectLevel(n) {
  let points = 240 * 10

  return points
}

// 2. The most that level 256 can give.
let last = 0

// 3. Every level from level() on, added up.
let total = 0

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
