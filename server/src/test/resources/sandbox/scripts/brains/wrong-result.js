ghost_brain("blinky", () => "left")
//= world: {}
//= kind: argument
//= message: 'The brain of blinky must return a place like {x: 3, y: 5}, but gave "left".'
