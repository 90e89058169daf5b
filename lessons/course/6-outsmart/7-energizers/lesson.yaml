title: Energizers
kind: debug
task: This program wastes the energizer. Mend it so that Pac-Man eats Blinky and reaches the flag without being caught.
world:
  maze: |
    ###############
    #.            #
    ##-## ####### #
    #HHH#o####### #
    ############# #
    #             #
    # #############
    #             #
    ###############
  pac: {x: 3, y: 1, facing: right}
  ghosts: [{name: blinky, x: 13, y: 7, heading: left}]
  schedule: [0]
goal:
  - ghosts: 1
  - reach: [13, 7]
  - free
stars:
  - ticks: 72
  - no-bumps
try: How late dare you leave it? Make the wait longer, a tick at a time, until Blinky wins.
hints:
  - The route is fine. How far away is Blinky when Pac-Man eats the energizer?
  - Wait before you eat it, not after. Let Blinky come round the last corner, or very nearly.
  - Change the first `down(2)` into three lines, `down(1)`, `wait(7)` and `down(1)`.
moments:
  - {text: Blinky turns blue and turns back., tick: 4, ghost: blinky, blinky.state: frightened, fright: 6, blinky.reverses: true}
  - {text: "The fright ends, just before Pac-Man gets to him.", code: starter.js, tick: 28, events: fright-over, blinky.state: roaming}
mistakes:
  - code: right(10) down(4) left(12) down(2) right(12)
    when: {caughtBy: blinky, eaten.energizers: 0, not: {visits: [[5, 2]]}}
    say: Blinky got to you before you had eaten the energizer. There is no way past him without it.
  - code: right(2) down(1) wait(10) down(1)
    when: {caughtBy: blinky, eaten.energizers: 0}
    say: You waited a little too long. Eat the energizer while he is still a few steps away.
  - code: right(2) down(2) wait(7) up(2) right(8) down(4) left(12)
    when: {eaten.ghosts: 0, all: [{tick: 4..12, pac: [5, 3]}]}
    say: You waited after eating the energizer, so the fright ran down. Wait one tile before it.
  - code: starter.js
    when: {eaten.energizers: 1, eaten.ghosts: 0, caughtBy: blinky}
    say: The fright ran out before you reached Blinky. Let him come closer before you eat the energizer.
claims:
  - {code: starter.js, caughtBy: blinky}
  - {code: example, tick: 4..27, blinky.state: frightened}
  - {code: example, tick: 28, blinky.state: roaming}
  - {code: example, all: [{tick: 4, blinky: [10, 7]}, {tick: 10, blinky: [13, 7]}]}
  - {tick: ghost-eaten, score: 250}
  - {blinky.state: roaming}
  - {code: right(2) down(1) wait(7) down(1) up(2) right(8) down(4) left(12) down(2) right(12), stars: 3}
teacher:
  aim: Use the difference between two speeds to work out how big a gap can be closed in a fixed time.
  minutes: 10
  topics: [strategy, relative speed, timing]
  needs: [ride-the-reversal]
  note: Waits from 6 to 8.75 seconds work. The lone dot is there because eating the last of the food would end the game.
