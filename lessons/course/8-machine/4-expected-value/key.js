const PRIZES = {floor: 0, dot: 10, energizer: 50}
const prizes = []
for (let y = 0; y < 8; y++) {
  for (let x = 0; x < 16; x++) {
    if (tile(x, y) !== "wall") prizes.push(PRIZES[tile(x, y)])
  }
}
const expected = prizes.reduce((sum, prize) => sum + prize) / prizes.length
answer({expected, buy: expected > 10})
