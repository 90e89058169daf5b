ghost_brain("blinky", (state) => {
  return state.tick < 3 ? state.pac : state.nothing.x
})
left(5)
//= {world: {}, kind: runtime, line: 2, ticks: 3}
