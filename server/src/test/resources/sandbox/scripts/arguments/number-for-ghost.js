ghost(1)
//= kind: argument
//= message: ghost needs a ghost's name, but got 1. Use "blinky", "pinky", "inky" or "clyde".
