pac_game("arcade")
//= kind: argument
//= message: 'pac_game needs the world''s settings in curly brackets, but got "arcade". Write it like pac_game({ghosts: []}).'
