ghost_brain("blinky", () => [1e9, 0])
//= world: {}
//= kind: argument
//= message: 'The brain of blinky gave [1000000000, 0], which is too far away. Keep x and y between -10000 and 10000.'
