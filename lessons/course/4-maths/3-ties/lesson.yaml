title: Breaking a tie
task: Predict five turns in a row. Most of them are ties, but check before you trust the order.
world:
  maze: |
    #############
    #           #
    # # # # # # #
    #           #
    # # # # # # #
    #           #
    # # # # # # #
    #           #
    #############
  pac: {x: 7, y: 5, facing: left}
  ghosts: [{name: blinky, x: 5, y: 3, heading: right}]
  schedule: [0]
questions:
  - {ask: turn, ghost: blinky, where: {blinky.tie: true, blinky.gap: ..18}}
  - {ask: turn, ghost: blinky, where: {blinky.tie: true, not: {blinky.next: up}}}
  - {ask: turn, ghost: blinky, where: {blinky.gap: 5..13}}
  - {ask: turn, ghost: blinky, where: {blinky.tie: true, blinky.choices: 3}}
  - {ask: turn, ghost: blinky, where: {blinky.tie: true, blinky.gap: ..32}}
try: One of the four directions can never win a tie. Which one, and why?
hints:
  - First cross out the walls and the way he came. Then measure what is left.
  - Look for a tie when Pac-Man is on a perfect diagonal from Blinky, or in a straight line that Blinky may not take.
  - Keep only the steps with the smallest number. Say "up, left, down, right" and stop at the first one that you kept.
moments:
  - {text: "Down and right both score 5, and down wins.", tick: 0, ghost: blinky, blinky.down: 5, blinky.right: 5, blinky.next: down}
  - {text: "No tie this time, so the order does not matter.", tick: 2, ghost: blinky, blinky.tie: false, blinky.next: right}
mistakes:
  - {when: {picked: tied}, say: "That step is just as close, but it loses the tie. The order is up, left, down, right."}
  - {when: {picked: farther}, say: Measure first. The order only chooses between steps that share the smallest number.}
  - {when: {picked: back}, say: "The way he came is crossed out before any measuring, so it cannot win a tie."}
claims:
  - {code: example, tick: 0, blinky: [5, 3], pac: [7, 5], blinky.up: 13, blinky.tie: true}
teacher:
  aim: Spot equal distances, and apply a fixed order to choose between them.
  minutes: 8
  topics: [squared distance, symmetry, tie-breaking]
  needs: [squared-distance]
  note: Ties come from symmetry, so ask pupils to find the mirror line. Right never wins a tie, because it is last in the order.
