title: Write Blinky
task: Make the brain aim like the real Blinky, at Pac-Man's tile, wherever he goes.
world:
  maze: |
    ###################
    #                 #
    # ### ####### ### #
    # ### ####### ### #
    #                 #
    ##### ### ### #####
    ##### ### ### #####
    #                 #
    # ### ### ### ### #
    # ### ### ### ### #
    #                 #
    ###################
  pac: {x: 9, y: 10, facing: right}
  ghosts: [{name: blinky, x: 1, y: 1, heading: right}]
  schedule: [0]
steer: blinky
pilot: right(8) up(3) left(4) up(3) right(4) up(3) left(8)
commands: [pac]
hidden: {count: 4, pac: random}
goal:
  - mimic: blinky
stars:
  - statements: 5
  - statements: 3
try: "`state.pac` is already an object with an `x` and a `y`. Can you make the `return` line shorter?"
hints:
  - The starter is right on tick 0 and wrong on tick 1. What changed?
  - Swap each fixed number for something that reads `state`. The example does it for $x$.
  - "Write `return {x: state.pac.x, y: state.pac.y}`."
moments:
  - {text: The example's aim slides along row 1 as Pac-Man moves., tick: 5, ghost: blinky, pac: [14, 10], blinky.aim: [14, 1]}
mistakes:
  - code: |
      let p = pac()
      function brain(state) { return {x: p.x, y: p.y} }
      ghost_brain("blinky", brain)
    when: {uses: pac, not: {code: state.pac}, tick: mismatch, blinky.aim: [9, 10]}
    say: You looked at Pac-Man only once, before the game began. Look inside the function, which runs on every tick.
  - code: starter.js
    when: {tick: mismatch, blinky.aim: [9, 10]}
    say: Pac-Man has moved on, but your aim has not. Read his tile from state.
  - code: |
      function brain(state) { return {x: state.pac.y, y: state.pac.x} }
      ghost_brain("blinky", brain)
    when: {tick: mismatch, blinky.aim: [10, 9]}
    say: Your x and y have swapped places. The aim's x should come from Pac-Man's x.
  - code: |
      function brain(state) { return {x: state.me.x, y: state.me.y} }
      ghost_brain("blinky", brain)
    when: {tick: 0, blinky.aim: [1, 1]}
    say: state.me is the ghost, so Blinky is aiming at himself. You want state.pac.
claims:
  - code: |
      function brain(state) { return state.pac }
      ghost_brain("blinky", brain)
    stars: 3
  - code: |
      function brain(state) { return {x: state.tick, y: 0} }
      ghost_brain("blinky", brain)
    tick: 7
    blinky.aim: [7, 0]
teacher:
  aim: Write a function that is called again and again, and read nested fields from its parameter.
  minutes: 8
  topics: [parameters, objects, callbacks]
  needs: [first-brain]
  note: There is no loop in the code, yet the brain runs on every tick. Ask pupils where the loop is.
