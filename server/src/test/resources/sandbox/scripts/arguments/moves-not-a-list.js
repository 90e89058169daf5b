look_ahead(3)
//= kind: argument
//= message: look_ahead needs a list of moves, but got 3. Write it like look_ahead(["left", "up"]).
