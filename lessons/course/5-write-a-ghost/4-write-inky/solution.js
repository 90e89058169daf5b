function brain(state) {
  let pivot = ahead(state.pac, 2)
  let b = ghost("blinky")
  return {x: 2 * pivot.x - b.x, y: 2 * pivot.y - b.y}
}
ghost_brain("inky", brain)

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
