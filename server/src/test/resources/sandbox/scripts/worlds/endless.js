const world = {}
world.pac = world
pac_game(world)
//= kind: argument
//= message: That is too much for pac_game. Give it something smaller.
