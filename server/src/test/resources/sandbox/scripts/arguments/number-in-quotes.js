left("5")
//= kind: argument
//= message: left needs a number, but "5" is text. Leave out the quotes.
//= fixed: left(5)
