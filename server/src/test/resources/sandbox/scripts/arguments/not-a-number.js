left(0 / 0)
//= kind: argument
//= message: left got NaN, which means "not a number". Check each part of your sum.
