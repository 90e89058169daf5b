ghost_brain("blinky", ({me, pac}) => [me.x, pac.y + tick()])
print(ghost("blinky").aim)
stay(2)
print(ghost("blinky").aim.y, ghost("blinky").target.y)
//= world: {schedule: [0]}
//= prints: ["[13, 23]", "25 25"]
