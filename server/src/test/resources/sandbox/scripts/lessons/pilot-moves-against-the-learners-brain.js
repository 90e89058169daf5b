ghost_brain("blinky", () => {
  print(pac().x)
  return pac()
})
left = null
//= world: {}
//= lesson:
//=   commands: [pac]
//=   hidden: [aim]
//=   steerable: [blinky]
//=   pilot: while (look_ahead([]).ghosts[0].aim.x > 11) left(1)
//= prints: ["13", "12", "11"]
//= lines: [0, 0]
