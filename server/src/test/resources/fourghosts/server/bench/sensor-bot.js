pac_game({ghosts: [{name: "clyde", x: 15, y: 14, release: 4000}]})
const ways = ["up", "left", "down", "right"]
for (let i = 0; i < 600; i++) {
  const me = pac()
  const near = ghosts().some((g) => Math.abs(g.x - me.x) + Math.abs(g.y - me.y) < 3)
  const open = ways.filter((way) => can_go(way))
  go(open[(score() + i + (near ? 1 : 0)) % open.length])
}
