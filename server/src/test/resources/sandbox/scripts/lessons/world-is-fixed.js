pac_game({ghosts: []})
//= lesson: {}
//= kind: argument
//= message: The world has already been chosen here. Leave the brackets of pac_game() empty.
