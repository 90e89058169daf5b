title: Looking ahead
task: Finish `isSafe`, so that Pac-Man stays free for 30 seconds while the ghosts hunt him.
world:
  maze: |
    ###############
    #             #
    # ### ### ### #
    # ### ### ### #
    #             #
    # ### ### ### #
    # ### ### ### #
    #             #
    ###############
  pac: {x: 9, y: 4, facing: left}
  schedule: [0]
  minSeconds: 30
  ghosts:
    - {name: blinky, x: 1, y: 4, heading: right}
    - {name: pinky, x: 1, y: 1, heading: right}
    - {name: inky, x: 1, y: 7, heading: right}
hidden:
  - {count: 4, maze: {style: arcade, width: 17..21, height: 13..15, food: none}}
commands: [moves, pac, ghost, ghosts, can_go, time, tick, look_ahead, mark]
goal:
  - survive: 30
stars:
  - no-bumps
  - statements: 25
try: Change the 20 to 16, then 12, then 8. How far ahead must Pac-Man see to escape in every maze?
hints:
  - The comments follow the four numbered steps. Remember that `!` means "not", and that `concat` makes a longer list.
  - The first two blanks are `look_ahead(plan)` and `!future.caught`. A way out is a plan of 20 steps, not 4.
  - Use `look_ahead(plan)`, `!future.caught`, `plan.length === 20` and `todo.push(plan.concat(next))`.
moments:
  - {text: 'Caught on the fourth step, exactly as `look_ahead` said.', tick: 4, ghost: blinky, events: caught}
  - {text: 'Looking only four steps ahead, Pac-Man sees this trap too late.', code: short-sighted.js, tick: 12, events: caught}
mistakes:
  - code: never-longer.js
    when: {outcome: caught, tick: all, pac.facing: left, pac: [9, 4]}
    say: No way looked safe, so Pac-Man never moved. While he is not caught, push `plan.concat(next)` onto `todo`.
  - code: short-sighted.js
    when: {outcome: caught, uses: look_ahead}
    say: By the time he saw {{caughtBy}} coming, every way out was shut. Call a step safe only when a plan of 20 steps is still free.
  - code: right(4) up(3)
    when: {outcome: caught, not: {uses: look_ahead}}
    say: '{{caughtBy}} caught him. Try each step with `look_ahead` before you take it.'
claims:
  - {code: example, output: ["false", "true"], outcome: caught, ticks: 4}
  - {code: short-sighted.js, outcome: caught}
teacher:
  aim: Search a tree of possible futures, and see why a deeper search avoids traps.
  minutes: 20
  topics: [game trees, simulation, depth-first search]
  needs: [breadth-first-search, no-turning-back]
  note: >-
    Draw the first three levels of the tree on the board, and cross out the branches that end in a ghost.
    Any way out will do, so `pop` is the right choice here: it dives to a full-length plan quickly.
