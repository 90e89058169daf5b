const trail = []
const seenAt = new Map()
const state = (g) => [g.x, g.y, g.next].join()
while (!seenAt.has(state(ghost("blinky")))) {
  seenAt.set(state(ghost("blinky")), tick())
  trail.push(ghost("blinky"))
  stay()
}
const start = seenAt.get(state(ghost("blinky")))
const lap = tick() - start
answer({lap, place: trail[start + ((1000000 - start) % lap)]})
