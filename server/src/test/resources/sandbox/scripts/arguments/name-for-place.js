towards("blinky")
//= kind: argument
//= message: 'towards needs a place, but got "blinky". Write a place like {x: 3, y: 5} or [3, 5].'
