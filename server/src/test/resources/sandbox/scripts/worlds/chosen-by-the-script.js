pac_game({maze: ["#####", "# ..#", "#####"], pac: {x: 1, y: 1, facing: "right"}, seed: 7})
right(9)
//= {outcome: cleared, ticks: 2}
