const future = look_ahead(Array(400).fill("stay"))
print(future.outcome, future.caught, future.tick < 400, tick(), look_ahead([]).outcome)
//= world: {}
//= prints: ["caught true true 0 finished"]
//= ticks: 0
