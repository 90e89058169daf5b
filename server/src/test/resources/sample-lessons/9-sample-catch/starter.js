ghost_brain("blinky", () => ({x: 27, y: 0}))
