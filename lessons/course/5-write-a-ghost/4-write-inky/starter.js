function brain(state) {
  let pivot = ahead(state.pac, 2)
  // Find Blinky, then work out the aim.

  return pivot
}
ghost_brain("inky", brain)

// The tile n ahead of p. This helper is finished.
// It can sit down here: a function may be written after the code that calls it.
function ahead(p, n) {
  if (p.facing === "right") {
    return {x: p.x + n, y: p.y}
  } else if (p.facing === "left") {
    return {x: p.x - n, y: p.y}
  } else if (p.facing === "down") {
    return {x: p.x, y: p.y + n}
  }
  return {x: p.x, y: p.y - n}
}
