function tiptoe(state) {
  let p = state.pac
  let dx = state.me.x - p.x
  let dy = state.me.y - p.y
  if (dx * dx + dy * dy < 25) {
    return p
  }
  if (p.facing === "right") {
    return {x: p.x - 3, y: p.y}
  } else if (p.facing === "left") {
    return {x: p.x + 3, y: p.y}
  } else if (p.facing === "Down") {
    return {x: p.x, y: p.y - 3}
  }
  return {x: p.x, y: p.y - 3}
}
ghost_brain("inky", tiptoe)
