go(towards(pac()))
//= kind: argument
//= message: go needs a direction, but got null. towards gives null when there is no step to take.
