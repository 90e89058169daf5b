ghost_brain("blinky", () => ({x: 26, y: 0}))
wait(60)
//= world: {schedule: [0], ghosts: [{name: blinky, x: 13, y: 11}]}
//= outcome: finished
//= ticks: 240
