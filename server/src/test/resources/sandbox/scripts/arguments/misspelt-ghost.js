ghost("Clide")
//= kind: argument
//= message: There is no ghost called "Clide". Did you mean "clyde"?
//= fixed: ghost("clyde")
