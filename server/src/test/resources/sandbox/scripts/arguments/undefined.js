let n
left(n)
//= kind: argument
//= message: left got undefined. Check that what you gave it has a value.
