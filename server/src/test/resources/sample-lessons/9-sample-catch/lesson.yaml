title: Cut him off
world:
  schedule: [0]
  ghosts: [{name: blinky, x: 6, y: 14, heading: up}]
  pac: {x: 3, y: 1}
steer: blinky
pilot: left(2) down(4) wait(3)
goal:
  - {catch: 4, by: blinky}
moments:
  - {text: Blinky closes in., code: solution.js, tick: 9, blinky: [6, 5], blinky.next: left}
