function brain(state) {
  let dx = state.me.x - state.pac.x
  // Work out the squared distance, then choose.

  return state.pac
}
ghost_brain("clyde", brain)
