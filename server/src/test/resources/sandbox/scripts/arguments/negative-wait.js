wait(-2)
//= kind: argument
//= message: wait needs a number that is 0 or more, but got -2.
//= fixed: wait(2)
