left(2, 5)
//= kind: argument
//= ticks: 0
//= message: left got more values than it can use. Write it like left(3).
