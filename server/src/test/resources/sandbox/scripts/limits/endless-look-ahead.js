look_ahead(new Array(4e9))
//= kind: argument
