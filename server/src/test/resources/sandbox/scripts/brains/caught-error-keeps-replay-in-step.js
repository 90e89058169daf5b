ghost_brain("blinky", (state) => (state.tick % 2 ? null : [26, 0]))
for (let i = 0; i < 200; i++) try { stay() } catch (e) {}
//= world: {schedule: [0], ghosts: [{name: blinky, x: 13, y: 11}]}
//= outcome: finished
//= ticks: 200
