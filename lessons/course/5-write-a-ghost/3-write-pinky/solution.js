function brain(state) {
  let p = state.pac
  let dx = 0
  let dy = 0
  if (p.facing === "right") {
    dx = 1
  } else if (p.facing === "left") {
    dx = -1
  } else if (p.facing === "down") {
    dy = 1
  } else {
    dy = -1
  }
  return {x: p.x + 4 * dx, y: p.y + 4 * dy}
}
ghost_brain("pinky", brain)
