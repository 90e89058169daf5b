go("up", -2)
//= kind: argument
//= fixed: go("down", 2)
