// The ghosts roam a part of the maze that Pac-Man's is walled off from, so the game lasts.
pac_game({
  maze: [
    "###################",
    "#                 #",
    "# ### ### ### ### #",
    "#                 #",
    "# ### ### ### ### #",
    "#                 #",
    "# ### ### ### ### #",
    "#                 #",
    "###################",
    "#        .#.      #",
    "###################",
  ],
  pac: {x: 4, y: 9},
  ghosts: [
    {name: "blinky", x: 1, y: 1, heading: "right"},
    {name: "pinky", x: 17, y: 1, heading: "left"},
    {name: "inky", x: 1, y: 7, heading: "right"},
    {name: "clyde", x: 17, y: 7, heading: "left"},
  ],
})
for (let i = 0; i < 20000; i++) go(Math.random() < 0.5 ? "left" : "right")
