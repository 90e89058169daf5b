ghost_brain("blinky", () => ({x: pac().x, y: tick()}))
print(look_ahead(["left", "left"]).ghosts[0].aim, ghost("blinky").aim)
//= world: {}
//= prints: ["[11, 2] [13, 0]"]
