// Blinky's state, as text that === can compare.
function snapshot() {
  let g = ghost("blinky")
  return g.x + "," + g.y  // Is that all of it?
}

stay(40)  // Let him settle into his lap.
let first = snapshot()

// 1. Count the ticks until that state comes back.
stay()
let lap = 1

// 2. Stay for what is left after all the whole laps.

answer({lap: lap, place: ghost("blinky")})
