pac_game({ghosts: []})
pac_game({seed: 1})
//= lesson: {}
//= kind: argument
//= line: 2
//= message: The world has already been chosen here. Leave the brackets of pac_game() empty.
