title: Write Clyde
task: Write Clyde's brain. He aims at (1, 14) when his squared distance to Pac-Man is less than 64, and at Pac-Man otherwise.
world:
  maze: |
    #######################
    #                     #
    # ### ### ### ### ### #
    # ### ### ### ### ### #
    #         ###         #
    # ### ### ### ### ### #
    # ### ### ### ### ### #
    #                     #
    # ### ####### ### ### #
    # ### ####### ### ### #
    #                     #
    # ### ### ### ### ### #
    # ### ### ### ### ### #
    #                     #
    #######################
  pac: {x: 17, y: 1, facing: left}
  ghosts: [{name: clyde, x: 1, y: 1, heading: right}]
  schedule: [0]
steer: clyde
pilot: left(4) stay(2) down(6) right(8) down(6) left(8) wait(2)
commands: [pac, ghost]
hidden:
  - {count: 4, pac: random}
  # Squared distances of 61 and 65, the nearest there are on each side of the edge.
  - {pac: {x: 7, y: 1}, ghosts: [{name: clyde, x: 1, y: 6}]}
  - {pac: {x: 8, y: 1}, ghosts: [{name: clyde, x: 1, y: 5}]}
goal:
  - mimic: clyde
stars:
  - statements: 10
  - statements: 8
try: Make a braver Clyde, whose circle reaches only 3 tiles. What number goes in place of 64?
hints:
  - You have `dx`. Make `dy` in the same way.
  - The squared distance is `dx * dx + dy * dy`. Test it with an `if`, before the last `return`.
  - "Add `if (dx * dx + dy * dy < 64) { return {x: 1, y: 14} }`."
moments:
  - {text: "At exactly 64, the real Clyde still aims at Pac-Man.", code: stay(0), tick: 4, ghost: clyde, clyde.gap: 64, clyde.offset: [0, 0]}
  - {text: "One tick later, the other return takes over.", code: stay(0), tick: 5, ghost: clyde, clyde.gap: 49, clyde.aim: [1, 14]}
mistakes:
  - code: |
      function brain(state) {
        let dx = state.me.x - state.pac.x
        let dy = state.me.y - state.pac.y
        if (dx * dx + dy * dy <= 64) return {x: 1, y: 14}
        return state.pac
      }
      ghost_brain("clyde", brain)
    when: {tick: mismatch, clyde.gap: 64, clyde.aim: [1, 14]}
    say: The squared distance is exactly 64 there, and that counts as far away. Clyde is shy only below 64.
  - code: |
      function brain(state) {
        let dx = state.me.x - state.pac.x
        let dy = state.me.y - state.pac.y
        if (dx + dy < 64) return {x: 1, y: 14}
        return state.pac
      }
      ghost_brain("clyde", brain)
    when: {tick: mismatch, clyde.gap: 65.., clyde.aim: [1, 14]}
    say: Your Clyde runs away while he is still outside the circle. Check that you square both gaps, and which way your < points.
  - code: starter.js
    when: {tick: mismatch, clyde.gap: ..63, clyde.offset: [0, 0]}
    say: Your Clyde is inside the circle there, but still chasing. Compare the squared distance with 64, not with 8.
  - code: |
      function brain(state) {
        let dx = state.me.x - state.pac.x
        let dy = state.me.y - state.pac.y
        if (dx * dx + dy * dy < 64) return {x: 1, y: 13}
        return state.pac
      }
      ghost_brain("clyde", brain)
    when: {tick: mismatch, clyde.gap: ..63}
    say: He is shy at the right time, but heads for the wrong tile. His corner is (1, 14), in the bottom wall.
claims:
  - {code: example, all: [{tick: 0, clyde.offset: [0, 0]}, {tick: any, clyde.aim: [21, 0]}]}
teacher:
  aim: Choose between two return values with an inequality, and get its boundary right.
  minutes: 12
  topics: [conditions, return, inequalities, boundary cases]
  needs: [write-inky, clyde-the-shy]
  note: The worlds test 61, 64 and 65 on purpose, because bugs live at boundaries. In JavaScript dx ^ 2 is not a square, though dx ** 2 is.
