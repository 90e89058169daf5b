function brain(state) {
  let p = state.pac
  if (p.facing === "right") return {x: p.x + 4, y: p.y}
  if (p.facing === "left") return {x: p.x - 4, y: p.y}
  if (p.facing === "down") return {x: p.x, y: p.y - 4}
  return {x: p.x, y: p.y + 4}
}
ghost_brain("pinky", brain)
