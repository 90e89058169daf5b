title: Squared distance
task: Work out two squared distances, then use the idea to call two close turns. Paper will help.
world:
  maze: |
    ###############
    #             #
    # ### ### ### #
    # ### ### ### #
    #         ### #
    # ### ### ### #
    # ### ### ### #
    #             #
    ##### ### #####
    #####     #####
    ###############
  pac: {x: 9, y: 7, facing: left}
  ghosts: [{name: blinky, x: 5, y: 4, heading: right}]
  schedule: [0]
questions:
  - {ask: gap, ghost: blinky, where: {any: [{blinky.gap: 5..8}, {blinky.gap: 10..13}, {blinky.gap: 17..20}]}}
  - {ask: gap, ghost: blinky, where: {any: [{blinky.gap: 29..34}, {blinky.gap: 40..45}, {blinky.gap: 52..61}]}}
  # The gaps across and down differ by one here, which is too close to judge by eye.
  - {ask: turn, ghost: blinky, where: {blinky.tie: false, any: [{blinky.gap: 5}, {blinky.gap: 13}]}}
  - {ask: turn, ghost: blinky, where: {blinky.tie: false, any: [{blinky.gap: 25}, {blinky.gap: 41}, {blinky.gap: 61}]}}
try: Play the example, go back to the start and click Blinky. His working should match the table.
hints:
  - Take the smaller $x$ from the bigger $x$. Do the same with $y$. Those are your two gaps.
  - Square each gap before you add. Gaps of 2 and 5 give $4 + 25 = 29$.
  - For a turn, write down the tile that each allowed step lands on. Work out the squared distance from each to Pac-Man, and pick the smallest.
moments:
  - text: Three steps, three sums. Right wins by 18 to 20.
    tick: 0
    ghost: blinky
    blinky.up: 32
    blinky.down: 20
    blinky.right: 18
    blinky.next: right
mistakes:
  - {when: {picked: unsquared}, say: You added the two gaps. Multiply each one by itself first.}
  - {when: {picked: summed}, say: "You added first and squared afterwards. Square each gap on its own, then add."}
  - {when: {ask: gap}, say: "Check each gap, then each square. Squaring is not doubling: 3 squared is 3 × 3 = 9."}
  - {when: {picked: back}, say: "That is the way Blinky came, so he does not even measure it."}
  - {when: {picked: farther}, say: Another step has a smaller number. Measure from the tile that each step lands on.}
claims:
  - {code: example, tick: 0, blinky: [5, 4], pac: [9, 7], blinky.gap: 25, blinky.left: none}
  - {code: example, tick: 1, blinky: [6, 4], blinky.choices: 1}
teacher:
  aim: Calculate a squared distance from coordinates, and compare distances without a square root.
  minutes: 12
  topics: [squared distance, Pythagoras, coordinates]
  needs: [blinky-the-shadow]
  note: Pythagoras' theorem is not needed, but this is a good way in. Ask why leaving out the square root never changes the winner.
