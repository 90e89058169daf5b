function brain() {
  return {x: 13, y: 7}
}
ghost_brain("blinky", brain)
