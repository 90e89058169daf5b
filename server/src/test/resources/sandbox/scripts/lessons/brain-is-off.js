ghost_brain("blinky", pac)
//= {world: {}, lesson: {}, kind: name}
