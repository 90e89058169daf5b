title: Ghost vectors
task: Fill the blank to take Pac-Man round the ghost house while the ghosts scatter.
world:
  pac: {x: 14, y: 17, facing: left}
  minSeconds: 8
  ghosts:
    - {name: blinky, x: 14, y: 11, heading: right}
    - {name: pinky, x: 13, y: 11, heading: left}
    - {name: inky, x: 18, y: 14, heading: down}
    - {name: clyde, x: 9, y: 18, heading: down}
goal:
  - reach: [18, 11]
  - survive: 8
stars:
  - ticks: 20
  - commands: 3
try: >-
  Once your code runs, put `wait(2)` before `up(6)`, the turn upwards. Pac-Man stands still, facing a wall,
  yet Pinky's aim overshoots him by four tiles and lands inside it.
hints:
  - The blank is a number of steps. Where is Pac-Man after `up(6)`, and where is the flag?
  - He is on (9, 11) and the flag is on (18, 11), so only $x$ has to grow. A step too many is just a harmless bump.
  - Write `right(10)`. Nine steps reach the flag, and the tenth bumps gently into the wall.
moments:
  - text: While Pac-Man goes right, Pinky's aim stays 4 tiles ahead of him.
    tick: 14
    ghost: pinky
    pac: [12, 11]
    pac.facing: right
    pinky.offset: [4, 0]
  - text: Blinky aims right at Pac-Man, yet he is far off in the top right. In scatter, only his corner counts.
    tick: 22
    ghost: blinky
    mode: scatter
    blinky: [26, 1]
    blinky.offset: [0, 0]
    blinky.target: [26, 0]
  - text: The clock says 6.75 s. Step forward once, and at 7.0 s all four ghosts reverse.
    tick: 27
    time: 6.75
    mode: scatter
mistakes:
  - code: left(5) up(6) right(4)
    when: {pac.y: 11, pac.x: 10..17, outcome: finished}
    say: You are in the right row, but x is only {{pac.x}}. It has to grow from 9 all the way to 18.
  - code: left(5) up(5) right(10)
    when: {pac.x: 9, pac.y: 12..16, pac.facing: right}
    say: Pac-Man turned right too early and met the side of the ghost house. Climb to row 11 first.
  - code: right(4) up(6)
    when: {caughtBy: inky, ticks: ..10}
    say: The short way is the way Inky comes down to his corner. Go round the left of the house instead.
  - code: left(5) wait(8) up(6) right(10)
    when: {outcome: caught, mode: chase, unmet: reach}
    say: Scatter lasts only 7 seconds, and then the ghosts hunt. Remember that `wait` counts seconds, not steps.
claims:
  - {tick: 0, pac: [14, 17], blinky.aim: [14, 17], pinky.aim: [10, 17], inky.aim: [10, 23]}
  - {tick: 0, blinky.target: [26, 0], pinky.target: [1, 0], inky.target: [26, 30], clyde.target: [1, 30]}
  - {tick: 7, clyde.gap: ..63, clyde.aim: [1, 30]}
  - {tick: 8, clyde.gap: 64.., clyde.offset: [0, 0]}
  - {tick: 6..11, pac.facing: up, pinky.offset: [0, -4]}
  - {tick: 12..20, pac.facing: right, pinky.offset: [4, 0]}
  - {tick: 0..27, mode: scatter}
  - {tick: 28, time: 7, mode: chase, blinky.reverses: true, pinky.reverses: true, inky.reverses: true, clyde.reverses: true}
  - {tick: 20, pac: [18, 11]}
  - {tick: 21, events: bump, bumps: 1}
  - {code: example, tick: 5, pac: [9, 17], time: 1.25}
  - {code: example, tick: 14, pac: [12, 11], pinky.aim: [16, 11]}
  - {code: example, tick: 28, blinky.reverses: true, pinky.reverses: true, inky.reverses: true, clyde.reverses: true}
  - {code: left(5) wait(2) up(6) right(10), passed: true, tick: 5..13, pac: [9, 17], pinky.aim: [5, 17]}
  - code: wait(90)
    world: {ghosts: []}
    all:
      - {tick: 28..107, mode: chase}
      - {tick: 108..135, mode: scatter}
      - {tick: 136..215, mode: chase}
      - {tick: 216..235, mode: scatter}
      - {tick: 236..315, mode: chase}
      - {tick: 316..335, mode: scatter}
      - {tick: 336.., mode: chase}
teacher:
  aim: Read the four ghosts' aims as vector formulas, and use the schedule to plan a safe route.
  minutes: 15
  topics: [vectors, squared distance, rates]
  note: >-
    The code is easy on purpose, and the maths is in the watching. Pause on any frame, have the class work out
    an aim on paper, then click that ghost to check it.
