// On each of 250 ticks, searches the whole maze and steps towards the farthest tile.
pac_game({ghosts: []})
const WAYS = [["up", 0, -1], ["left", -1, 0], ["down", 0, 1], ["right", 1, 0]]
const OPEN = new Set(["floor", "dot", "energizer"])
let visited = 0
for (let i = 0; i < 250; i++) {
  const start = pac()
  const queue = [{x: start.x, y: start.y, first: null}]
  const seen = new Set([start.y * 64 + start.x])
  let at = null
  while (queue.length > 0) {
    at = queue.shift()
    visited++
    for (const way of WAYS) {
      const x = at.x + way[1]
      const y = at.y + way[2]
      if (x >= 0 && x < 28 && !seen.has(y * 64 + x) && OPEN.has(tile(x, y))) {
        seen.add(y * 64 + x)
        queue.push({x, y, first: at.first ?? way[0]})
      }
    }
  }
  go(at.first)
}
print(visited + " tiles, ending on " + pac().x + ", " + pac().y)
