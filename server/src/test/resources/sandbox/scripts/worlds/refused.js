print("before")
pac_game({pac: {x: 0, y: 0}})
//= {kind: argument, line: 2, prints: [before]}
