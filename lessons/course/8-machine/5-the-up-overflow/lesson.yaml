title: The up overflow
task: These are the Arcade's ghosts, bug and all. Predict four in a row, and check which way Pac-Man faces each time.
world:
  rules: arcade
  maze: |
    #####################
    #                   #
    # ## ## ## ## ## ## #
    # ## ## ## ## ## ## #
    #                   #
    # ## ## ## ## ## ## #
    # ## ## ## ## ## ## #
    #                   #
    # ## ## ## ## ## ## #
    # ## ## ## ## ## ## #
    #                   #
    # ## ## ## ## ## ## #
    # ## ## ## ## ## ## #
    #                   #
    #####################
  pac: {x: 7, y: 10, facing: right}
  ghosts: [{name: pinky, x: 19, y: 1, heading: left}]
  schedule: [0]
worlds:
  pincer:
    ghosts: [{name: blinky, x: 4, y: 13, heading: up}, {name: inky, x: 19, y: 1, heading: left}]
questions:
  - {ask: aim, ghost: pinky, where: {pac.facing: up}}
  - {ask: aim, ghost: pinky, where: {not: {pac.facing: up}}}
  - {ask: turn, ghost: pinky, where: {pac.facing: up, pinky.gap: 9..60, pinky.choices: 3}}
  - ask: aim
    ghost: inky
    world: {ghosts: [blinky, inky]}
    where: {pac.facing: up, blinky.gap: 4..25}
try: Inky's pivot is only 2 tiles out of place. How far out is his aim? Work it out, then watch the last moment below.
hints:
  - The bug bites only when Pac-Man faces up. Facing left, right or down, Pinky aims straight ahead as usual.
  - Facing up, count 4 up and 4 left for Pinky. To predict the turn, find that tile first, then the neighbour nearest to it.
  - For Inky, put a finger 2 up and 2 left of Pac-Man. Count from Blinky to your finger, then the same again.
moments:
  - {text: "Facing right, the aim is straight ahead.", tick: 3, ghost: pinky, pac: [10, 10], pinky.aim: [14, 10]}
  - {text: "Facing up, it swings out to the left.", tick: 6, ghost: pinky, pac: [10, 7], pinky.aim: [6, 3]}
  - {text: "Inky doubles his arrow, so he doubles the error too: 4 tiles to the left.", world: pincer, tick: 4, ghost: inky, pac: [10, 9], blinky: [5, 10], inky.aim: [11, 4]}
mistakes:
  - {when: {pac.facing: up, miss: [4, 0]}, say: "That is where the aim would be without the bug. Facing up, every step up is also a step left."}
  - {when: {pac.facing: up, miss: [8, 0]}, say: "The overflow goes the other way. It pushes the aim to the left."}
  - {when: {ask: aim, not: {pac.facing: up}}, say: "Pac-Man is facing {{pac.facing}}, so nothing overflows. The aim is just 4 tiles ahead."}
  - {when: {picked: back}, say: "Even with a bug, a ghost never turns straight back."}
  - {when: {ask: turn}, say: "Pinky steers for the aim, 4 up and 4 left of Pac-Man. Which neighbour is nearest to that tile?"}
  - {when: {picked: near}, say: "Very close. Count the steps up and the steps left again, one at a time."}
  - {when: {ask: aim}, say: "Facing up, Pinky aims 4 up and 4 left. Inky starts from a pivot that is 2 up and 2 left."}
claims:
  - {code: example, tick: 4..6, pinky.offset: [-4, -4]}
  - {code: example, tick: 7..8, pinky.offset: [4, 0]}
  - {code: left(3) down(3), all: [{tick: 3, pinky.offset: [-4, 0]}, {tick: 6, pinky.offset: [0, 4]}]}
  - {code: example, world: {rules: classroom}, tick: 6, pinky.aim: [10, 3]}
teacher:
  aim: Explain how a carry overflows from one number into its neighbour, and predict its effect on two formulas.
  minutes: 15
  topics: [overflow, place value, vectors]
  needs: [pinky-the-ambusher, inky-the-pincer, eyes-closed]
  note: >-
    Do 1207 + 99 as a column addition, with a line drawn between the hundreds and the tens, and watch the carry cross it.
    The real dials are bytes, so the machine adds 255 where the lesson adds 99. The next lesson introduces them.
