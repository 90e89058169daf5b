title: Cut him off
world:
  schedule: [0]
  ghosts: [{name: blinky, x: 6, y: 14, heading: up}]
  pac: {x: 3, y: 5}
steer: blinky
pilot: left(2) wait(4)
goal:
  - {catch: 4, by: blinky}
  - uses: ghost_brain
moments:
  - {text: Blinky closes in., code: solution.js, tick: 9, blinky: [3, 8], blinky.next: left}
