can_go("North")
//= kind: argument
//= message: '"North" is not a direction. Did you mean "up"?'
//= fixed: can_go("up")
