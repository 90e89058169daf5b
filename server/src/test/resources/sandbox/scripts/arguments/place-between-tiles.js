tile([1.5, 2])
//= kind: argument
//= message: A place needs whole numbers for x and y, but tile got [1.5, 2]. Math.round makes a number whole.
