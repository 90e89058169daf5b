pac_game({rules: "arcade"})
const moves = []
while (!look_ahead(moves).caught) moves.push("stay")
print(look_ahead(moves).outcome, look_ahead(moves).lives, lives())
//= prints: ["finished 2 3"]
