ghost_brain("blinky", () => {
  left(1)
})
//= world: {}
//= kind: runtime
//= line: 2
//= message: A ghost's brain cannot use left. It only looks at the game and returns a place.
