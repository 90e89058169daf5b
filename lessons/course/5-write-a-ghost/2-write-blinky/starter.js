function brain(state) {
  return {x: 9, y: 10}
}
ghost_brain("blinky", brain)
