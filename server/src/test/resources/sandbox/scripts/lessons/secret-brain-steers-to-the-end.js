left(1)
//= world: {schedule: [0], minSeconds: 60, ghosts: [{name: blinky, x: 13, y: 11}]}
//= lesson: {secret: {blinky: 'ghost_brain("blinky", () => [26, 0])'}}
//= outcome: finished
//= ticks: 240
