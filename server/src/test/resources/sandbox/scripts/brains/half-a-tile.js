ghost_brain("blinky", ({pac}) => ({x: pac.x / 2, y: 1}))
//= world: {}
//= kind: argument
//= message: 'The brain of blinky must return whole numbers, but gave {x: 6.5, y: 1}. Math.round makes a number whole.'
