go(3)
//= kind: argument
//= message: go needs a direction, but got 3. Use "up", "left", "down" or "right".
