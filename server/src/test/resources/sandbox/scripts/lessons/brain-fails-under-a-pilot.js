ghost_brain("blinky", (state) => {
  return state.tick < 2 ? state.pac : pakman
})
//= world: {}
//= lesson: {steerable: [blinky], pilot: left(1) left(4)}
//= kind: name
//= line: 2
//= ticks: 2
