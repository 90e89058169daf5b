ghost_brain("blinky", () => ({x: 1, y: 5}))
