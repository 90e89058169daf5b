function brain(state) {
  return {x: 18 - state.pac.x, y: state.pac.y + 2}
}
ghost_brain("clyde", brain)
