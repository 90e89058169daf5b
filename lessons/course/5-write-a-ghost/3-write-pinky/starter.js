function brain(state) {
  let p = state.pac
  let dx = 0
  let dy = 0
  if (p.facing === "right") {
    dx = 1
  }
  // Three more directions go here.

  return {x: p.x + 4 * dx, y: p.y}
}
ghost_brain("pinky", brain)
