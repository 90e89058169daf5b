ghost_brain("pinky", pac)
ghost_brain("blinky", pac)
//= world: {}
//= lesson: {steerable: [pinky]}
//= kind: argument
//= line: 2
//= message: You cannot steer blinky in this lesson.
