title: Be Blinky
world: {schedule: [0], ghosts: [blinky]}
steer: blinky
pilot: left(4) down(3) right(3)
hidden: {count: 4, pac: random}
goal:
  - mimic: blinky
mistakes:
  - code: starter.js
    when: {tick: mismatch, pac: [12, 23], miss: [1, 0]}
    say: Pac-Man moves, so ask where he is each time.
