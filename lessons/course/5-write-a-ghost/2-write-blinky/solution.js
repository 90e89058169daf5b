function brain(state) {
  return {x: state.pac.x, y: state.pac.y}
}
ghost_brain("blinky", brain)
