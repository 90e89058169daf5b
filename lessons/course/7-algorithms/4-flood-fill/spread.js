// Paints outwards from Pac-Man, a step each tick.
for (let far = 0; far <= 24; far++) {
  for (let x = 0; x < 17; x++) {
    for (let y = 0; y < 9; y++) {
      if (steps([x, y]) === far) mark(x, y, "cyan")
    }
  }
  stay()
}
