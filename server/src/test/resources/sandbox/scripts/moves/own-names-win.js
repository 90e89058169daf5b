function left(n) { right(n) }
const tile = 2
class ghost {}
var score = 1
left(tile + score)
print(pac().x)
//= prints: ["16"]
