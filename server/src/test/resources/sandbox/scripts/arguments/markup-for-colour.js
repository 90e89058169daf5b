mark(1, 1, "url(x)")
//= kind: argument
//= message: '"url(x)" is not a colour. Try a name like "red" or a code like "#ff8800".'
