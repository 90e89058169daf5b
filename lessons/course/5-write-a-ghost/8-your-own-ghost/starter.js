// My ghost is called:
function brain(state) {
  return state.pac
}
ghost_brain("clyde", brain)

// The tile n ahead of p, in case you want it.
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
