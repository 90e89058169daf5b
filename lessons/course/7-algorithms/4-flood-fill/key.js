let reachable = 0
for (let x = 0; x < 20; x++) {
  for (let y = 0; y < 12; y++) {
    if (steps([x, y]) < Infinity) reachable++
  }
}
answer(reachable)
