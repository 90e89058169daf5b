// Hawk gets far in front of Pac-Man, then swoops.
function brain(state) {
  let dx = state.me.x - state.pac.x
  let dy = state.me.y - state.pac.y
  if (dx * dx + dy * dy < 25) {
    return state.pac
  }
  return ahead(state.pac, 6)
}
ghost_brain("clyde", brain)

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
