function brain(state) {
  let p = state.pac
  if (p.facing === "down") return {x: p.x, y: p.y + 4}
  if (p.facing === "up") return {x: p.x, y: p.y - 4}
  return {x: p.x + 4, y: p.y}
}
ghost_brain("pinky", brain)
