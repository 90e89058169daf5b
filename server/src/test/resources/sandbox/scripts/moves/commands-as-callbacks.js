const open = ["up", "left", "down", "right"].filter(can_go)
open.forEach(go)
print(open)
//= {ticks: 2, prints: ['["left", "right"]']}
