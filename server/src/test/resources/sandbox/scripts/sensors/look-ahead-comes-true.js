const plan = ["left", "up", "up", "up", "left", "left"]
const future = look_ahead(plan)
plan.forEach(go)
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b)
print(same(future.pac, pac()), same(future.ghosts, ghosts()), future.score === score(), future.dots_left === dots().length)
//= world: {}
//= prints: ["true true true true"]
