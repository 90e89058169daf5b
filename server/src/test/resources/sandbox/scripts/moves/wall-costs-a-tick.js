down(3)
print(pac())
//= {ticks: 3, prints: ['{x: 13, y: 23, facing: "down"}']}
