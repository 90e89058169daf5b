ghost_brain("blinky", () => look_ahead(["left"]).pac)
//= {world: {}, kind: runtime, line: 1}
