look_ahead(["left", "rigth"])
//= kind: argument
//= message: '"rigth" is not a direction. Did you mean "right"?'
