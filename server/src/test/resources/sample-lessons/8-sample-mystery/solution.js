ghost_brain("clyde", (state) => ({x: 27 - state.pac.x, y: 30 - state.pac.y}))
