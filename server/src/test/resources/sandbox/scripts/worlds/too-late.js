left(1)
pac_game()
//= kind: argument
//= line: 2
//= message: pac_game starts the game, so it must come first. Move it to the top of your program.
