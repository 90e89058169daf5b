title: The mystery ghost
world:
  schedule: [0]
  minSeconds: 10
  ghosts: [{name: clyde, x: 6, y: 5}]
hidden: {count: 4, pac: random}
commands: [moves, ghost]
steer: clyde
secret: {clyde: solution.js}
goal:
  - mimic: clyde
