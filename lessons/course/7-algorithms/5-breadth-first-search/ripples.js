// Paints one ring of equally distant tiles each tick.
for (let far = 0; far <= steps(dots()[0]); far++) {
  for (let x = 0; x < 15; x++) {
    for (let y = 0; y < 9; y++) {
      if (steps([x, y]) === far) mark(x, y, far % 2 === 0 ? "cyan" : "orange")
    }
  }
  stay()
}
