ghost_brain("blinky", (state) => state.pac)
