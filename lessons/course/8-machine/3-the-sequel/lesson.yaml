title: The Sequel rolls the dice
task: Reach the flag with every seed. Wait until both ghosts are in their lanes, then play the pattern for a free lane.
world:
  rules: sequel
  lives: 1
  seed: 9
  maze: |
    #####################
    #.................###
    #.###############.###
    #.###############.###
    # ................  #
    #.###############.###
    #.###############.###
    #.................###
    #####################
  pac: {x: 1, y: 4, facing: right}
  ghosts:
    - {name: blinky, x: 18, y: 4, heading: left}
    - {name: pinky, x: 19, y: 4, heading: left}
worlds:
  unlucky: {seed: 1}
  arcade:
    rules: arcade
    maze: classic
    level: 9
    levels: 1
    pac: {x: 13, y: 23}
    ghosts: [{name: blinky}, {name: pinky}, {name: inky}, {name: clyde}]
  sequel:
    seed: 1
    maze: classic
    level: 9
    levels: 1
    pac: {x: 13, y: 23}
    ghosts: [{name: blinky}, {name: pinky}, {name: inky}, {name: clyde}]
hidden: [{seed: 0}, {seed: 1}, {seed: 2}, {seed: 4}, {seed: 6}, {seed: 7}, {seed: 10}, {seed: 11}]
commands: [moves, pac, ghost, ghosts, tick, mark]
hide: [aim, target, next]
goal:
  - reach: [19, 4]
  - free
stars:
  - no-bumps
  - ticks: 24
try: Open [level 9 under the Sequel rules](/patterns/9?rules=sequel) and change the seed a few times. What is the longest that the pattern lasts?
hints:
  - Step through a replay. On which tick does Pinky, the later ghost, get into a lane? The lanes are rows 1, 4 and 7.
  - A row is free when no ghost has that `y`. Search `ghosts()`, return `false` as soon as one is in the row, and `true` after the loop.
  - "In `isFree`, write `for (let g of ghosts()) { if (g.y === row) { return false } }`. Then `stay(6)`, and choose with `if (isFree(4)) { middleLane() } else if (isFree(1)) { topLane() } else { bottomLane() }`."
moments:
  - {text: "Arcade rules: the level 9 pattern sails on, and will clear the board.", code: level-9.js, world: arcade, tick: 40, outcome: cleared}
  - {text: "Sequel rules: the same moves fall apart. Play on, and Blinky is waiting.", code: level-9.js, world: sequel, tick: 30, caughtBy: blinky}
  - {text: "The dice have fallen: with seed 9, both ghosts take the top lane.", code: stay(10), tick: 6, blinky.y: 1, pinky.y: 1}
mistakes:
  - code: starter.js
    when: {outcome: caught, not: [{uses: ghost}, {uses: ghosts}]}
    say: With this seed, {{caughtBy}} picked your lane. No fixed pattern wins them all, so look at the ghosts before you choose.
  - code: too-soon.js
    when: {outcome: caught, not: {tick: 0..6, pac: [1, 4]}}
    say: You chose before both ghosts were in their lanes. Stay a little longer, then look.
  - code: only-blinky.js
    when: {outcome: caught, caughtBy: pinky, all: [{tick: 9, not: {pac: [1, 4]}}]}
    say: Pinky was in that lane. A row is free only when you have checked both ghosts.
  - code: stay(20) print(ghosts()) right(18)
    when: {outcome: caught, all: [{tick: 10, pac: [1, 4]}]}
    say: The ghosts had time to cross the maze. Set off as soon as both are in their lanes.
claims:
  - {code: right(18), pac: [19, 4], outcome: finished}
  - {code: right(18), world: unlucky, outcome: caught}
  - {code: level-9.js, world: sequel, outcome: caught, ticks: 47}
  - {code: stay(6), all: [{tick: 5, pinky.y: 2}, {tick: 6, pinky.y: 1}]}
  - {code: top-first.js, passed: true}
teacher:
  aim: See how a little randomness defeats a fixed plan, and choose a plan after observing the outcome.
  minutes: 18
  topics: [randomness, seeds, feedback]
  needs: [determinism, searching-a-list]
  note: >-
    Show the two level 9 pages side by side first. The Sequel is still deterministic if you know the seed: chance here means
    a part of the state that the player cannot see. Each ghost takes the middle lane half the time, since two corners lie that way.
