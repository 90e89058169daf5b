title: Write Inky
task: Use the helper to finish Inky's brain. His aim is twice the pivot, minus Blinky's tile.
world:
  maze: |
    #####################
    #                   #
    # ### ### ### ### # #
    # ### ### ### ### # #
    #                   #
    # ### ### ### ### # #
    # ### ### ### ### # #
    #                   #
    # ### ####### ### # #
    # ### ####### ### # #
    #                   #
    # ################# #
    #                   #
    #####################
  pac: {x: 9, y: 4, facing: right}
  ghosts:
    - {name: blinky, x: 3, y: 1, heading: right}
    - {name: inky, x: 4, y: 12, heading: right}
  schedule: [0]
steer: inky
pilot: right(4) down(3) left(4) up(3) left(4) down(3)
commands: [pac, ghost]
hidden: {count: 5, pac: random}
goal:
  - mimic: inky
stars:
  - statements: 17
  - statements: 13
try: With `ahead` to help, Pinky's whole brain is one line. What is it?
hints:
  - Inside the brain, write `let b = ghost("blinky")`. Now you have `pivot.x`, `pivot.y`, `b.x` and `b.y`.
  - Maths leaves out the times sign, but code needs it. The aim's $x$ is `2 * pivot.x - b.x`.
  - "Write `return {x: 2 * pivot.x - b.x, y: 2 * pivot.y - b.y}`."
moments:
  - {text: "The starter stops at the pivot, 2 ahead of Pac-Man.", code: starter.js, tick: 0, ghost: inky, inky.aim: [11, 4]}
  - {text: The real Inky goes as far again., code: stay(0), tick: 0, ghost: inky, inky.aim: [19, 7]}
mistakes:
  - code: 'function brain(state) { let pivot = state.pac; return 2 * pivot - ghost("blinky") } ghost_brain("inky", brain)'
    when: {error: argument, code: "pivot-"}
    say: Code cannot do sums with a whole tile. Work out `x` and `y` separately, and return them in an object.
  - code: starter.js
    when: {tick: 0, inky.aim: [11, 4]}
    say: That is the pivot, which is only halfway. Double it, then take away Blinky's tile.
  - code: |
      function brain(state) {
        let b = ghost("blinky")
        return {x: 2 * (state.pac.x + 2 - b.x), y: 2 * (state.pac.y - b.y)}
      }
      ghost_brain("inky", brain)
    when: {tick: 0, inky.aim: [16, 6]}
    say: Your brackets double Blinky's tile as well. Double only the pivot.
  - code: |
      function brain(state) {
        let b = ghost("blinky")
        return {x: state.pac.x + 2 - b.x, y: state.pac.y - b.y}
      }
      ghost_brain("inky", brain)
    when: {tick: 0, inky.aim: [8, 3]}
    say: That is the arrow from Blinky to the pivot. Add it on to the pivot to get the aim.
  - code: |
      function brain(state) {
        return {x: 2 * (state.pac.x + 2) - state.me.x, y: 2 * state.pac.y - state.me.y}
      }
      ghost_brain("inky", brain)
    when: {tick: 0, inky.aim: [18, -4]}
    say: You took away Inky's own tile. The arrow starts at Blinky, so use ghost("blinky").
  - code: |
      let b = ghost("blinky")
      function brain(state) { return {x: 2 * (state.pac.x + 2) - b.x, y: 2 * state.pac.y - b.y} }
      ghost_brain("inky", brain)
    when: {tick: mismatch, time: 0.25, miss: [1, 0]}
    say: Blinky has moved, but you are using his old tile. Ask for it inside the brain, so that it is fresh on every tick.
claims:
  - {tick: 11, pac.facing: left}
  - {tick: 12, pac.facing: up}
teacher:
  aim: Build on a helper function's return value to code a longer formula.
  minutes: 12
  topics: [decomposition, return, vectors]
  needs: [write-pinky, inky-the-pincer]
  note: Working out the arrow first and adding it to the pivot passes too. That the two programs always agree is a piece of algebra worth doing on the board.
