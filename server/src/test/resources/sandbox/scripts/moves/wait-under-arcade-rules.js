pac_game({rules: "arcade", ghosts: []})
wait(1)
print(time() >= 1, time() < 1.2)
//= prints: ["true true"]
