title: Eyes closed
task: Finish `pattern()` so that it clears the board with no sensors. Then repeat it, to clear three levels in a row.
world:
  rules: arcade
  level: 21
  levels: 3
  lives: 1
  maze: |
    #################
    #.....     .....#
    #.### ##### ###.#
    #.### ..... ###.#
    #.### ##-## ###.#
    #     #HHH#     #
    #.### ##### ###.#
    #.###       ###.#
    #.### ##### ###.#
    #.....     .....#
    #################
  pac: {x: 8, y: 7, facing: left}
  ghosts:
    - {name: pinky, x: 8, y: 5}
    - {name: inky, x: 7, y: 5}
    - {name: clyde, x: 9, y: 5}
goal:
  - {level: 22, text: Clear level 21}
  - when: {outcome: cleared}
    text: Clear levels 22 and 23 as well
    missing: Pac-Man got as far as level {{level}}. Play the same pattern once for each level.
stars:
  - ticks: 150
  - commands: 14
try: Put `stay(1)` between one level's pattern and the next, then make it longer. How late can Pac-Man be before the pattern breaks?
hints:
  - Get one level right first. Each ghost begins by circling its own corner, and nobody guards the top right.
  - Go up the right side, dip down for the five dots in the middle, and leave the left side until last. Then call `pattern()` in a loop.
  - "Carry on with `up(8) left(4) down(2) left(6) up(2) left(4) down(8) right(4)`, and use `for (let i = 0; i < 3; i++) { pattern() }`."
moments:
  - {text: "Play the example as often as you like: it is always Pinky, on tick 14.", tick: 14, ghost: pinky, events: caught, pac: [1, 4]}
  - {text: "The last dot is eaten, and everyone is back at the start.", code: solution.js, tick: 47, events: level, pac: [8, 7], pinky: [8, 5]}
mistakes:
  - code: one-level.js
    when: {outcome: finished, level: 22, eaten.dots: 37}
    say: That is a working pattern! Now call `pattern()` three times, with a loop.
  - code: overshoots.js
    when: {level: 22.., not: {outcome: cleared}}
    say: Your pattern won level 21, so level {{level}} must have begun differently. End it exactly on the last dot, and play it three times.
  - code: right(3) down(2) right(4) up(8) left(14) down(8) right(4) up(6)
    when: {outcome: caught, level: 21}
    say: "{{caughtBy}} will be on {{pac}} at tick {{ticks}} every time. Keep the start of your pattern, and change the last leg."
  - code: starter.js
    when: {outcome: finished, level: 21}
    say: Safe so far, and it always will be. Add the next leg.
claims:
  - {code: example, caughtBy: pinky, ticks: 14}
  - {all: [{tick: 47, level: 22}, {tick: 94, level: 23}], ticks: 141}
  - {world: {level: 253}, outcome: cleared, ticks: 141}
  - {code: overshoots.js, passed: false}
  - {code: "stay(30)", all: [{tick: 12, pinky.target: [1, 0], inky.target: [15, 10], clyde.target: [1, 10]}]}
teacher:
  aim: Build a fixed sequence in tested stages, and reuse it wherever the starting conditions are the same.
  minutes: 15
  topics: [patterns, incremental testing, initial conditions]
  needs: [parameters, scatter-and-chase]
  note: >-
    Have one learner read a pattern aloud while another, who cannot see the maze, types it in. Ask what the bot of
    chapter 7 can do that a pattern cannot, and the other way round. Each page of the pattern book can be printed as a route.
