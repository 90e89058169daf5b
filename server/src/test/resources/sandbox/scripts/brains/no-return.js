left(1)
ghost_brain("blinky", (state) => { state.pac })
//= world: {}
//= kind: argument
//= line: 2
//= message: 'The brain of blinky gave nothing back. End it with a line like return {x: 3, y: 5}.'
