ghost_brain("blinky", (state) => ({x: 13, y: 23}))
