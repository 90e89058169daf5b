mark(1, 1, "gren")
//= kind: argument
//= message: '"gren" is not a colour. Did you mean "green"?'
//= fixed: mark(1, 1, "green")
