// Blinky's state, as text that === can compare.
function snapshot() {
  let g = ghost("blinky")
  return g.x + "," + g.y + "," + g.next
}

stay(40)  // Let him settle into his lap.
let first = snapshot()

stay()
let lap = 1
while (snapshot() !== first) {
  stay()
  lap = lap + 1
}

// Whole laps change nothing.
stay((1000000 - tick()) % lap)

answer({lap: lap, place: ghost("blinky")})
