up(1) left(2.5)
//= kind: argument
//= message: left needs a whole number, but got 2.5.
//= fixed: up(1) left(3)
