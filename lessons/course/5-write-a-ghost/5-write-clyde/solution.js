function brain(state) {
  let dx = state.me.x - state.pac.x
  let dy = state.me.y - state.pac.y
  if (dx * dx + dy * dy < 64) {
    return {x: 1, y: 14}
  }
  return state.pac
}
ghost_brain("clyde", brain)
