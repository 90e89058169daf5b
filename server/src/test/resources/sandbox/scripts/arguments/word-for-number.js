left("five")
//= kind: argument
//= message: left needs a number, but got "five". Write it like left(3).
