ghost_brain("blinky", () => ({x: 26 + (tick() % 2), y: 0}))
//= world: {schedule: [0], minSeconds: 60, ghosts: [{name: blinky, x: 13, y: 11}]}
//= outcome: finished
//= ticks: 240
