go()
//= kind: argument
//= message: go needs something more between its brackets. Write it like go("left", 3).
