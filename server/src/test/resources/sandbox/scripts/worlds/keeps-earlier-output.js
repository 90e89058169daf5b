print("before")
pac_game({seed: 3})
print("after")
//= prints: [before, after]
