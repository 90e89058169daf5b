let done = new Uint8Array(1)   // Levels finished so far.
let count = new Uint8Array(1)  // Fruit still to draw.
done[0] = level() - 1

count[0] = done[0] + 1
if (count[0] > 7) {
  count[0] = 7
}

let drawn = 0
do {
  drawFruit(drawn)
  drawn = drawn + 1
  count[0] = count[0] - 1
} while (count[0] !== 0)

answer(drawn)

// ---- Ready-made tools. There is no bug in here. ----

// Slots 0 to 6 are the fruit row. Later slots belong to the maze.
function drawFruit(slot) {
  if (slot < 7) {
    mark(26 - 2 * slot, 30, "red")
    return
  }
  let x = 27 - 2 * Math.floor((slot - 7) / 31)
  let y = (slot - 7) % 31
  let colour = ["red", "orange", "green", "cyan", "pink"][slot % 5]
  mark(x, y, colour)
  mark(x - 1, y, colour)
  if (y % 8 === 7) stay()
}
