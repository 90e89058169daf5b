ghost_brain("blinky", pac())
//= world: {}
//= kind: argument
//= message: 'ghost_brain needs a function, but got {x: 13, y: 23, facing: "left"}. Write it like ghost_brain("blinky", (state) => state.pac).'
