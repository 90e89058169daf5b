title: Inky and the pincer
task: Click the tile that Inky aims at, three times in a row. It may be inside a wall.
world:
  maze: |
    ###################
    #                 #
    # ### ### ### ### #
    # ### ### ### ### #
    #                 #
    # ### ####### ### #
    # ### ####### ### #
    #                 #
    # ### ####### ### #
    # ### ####### ### #
    #                 #
    # ### ### ### ### #
    # ### ### ### ### #
    #                 #
    ###################
  pac: {x: 7, y: 7, facing: right}
  ghosts:
    - {name: blinky, x: 5, y: 4, heading: down}
    - {name: inky, x: 17, y: 13, heading: left}
  schedule: [0]
questions:
  - {ask: aim, ghost: inky, where: {pac.facing: right, blinky.gap: 4..16}}
  - {ask: aim, ghost: inky, where: {blinky.gap: 5..20, not: {pac.facing: right}}}
  - {ask: aim, ghost: inky, where: {blinky.gap: 17..45}}
try: Play the example one tick at a time. Whenever Blinky steps down, which way does Inky's aim step?
hints:
  - Put a finger on the pivot, 2 tiles ahead of Pac-Man. Inky's own tile does not come into it.
  - Count from Blinky to your finger. How far across, and how far up or down?
  - Count exactly the same again from your finger, in the same directions, and click where you land.
moments:
  - {text: "From Blinky to the pivot, then the same again.", tick: 0, ghost: inky, inky.aim: [13, 10]}
  - {text: "Blinky has come 3 down, so the aim has gone 3 up.", tick: 3, ghost: inky, blinky: [5, 7], inky.aim: [13, 7]}
mistakes:
  - {when: {picked: pac}, say: "That is Blinky's aim. Inky's is on the far side of the pivot from Blinky."}
  - {when: {picked: near}, say: "Very close. Check that your pivot is 2 tiles ahead of Pac-Man, then count the arrow again."}
  - {when: {picked: flipped}, say: "Your x is right, but your y went the wrong way. Remember that y grows downwards."}
  - {when: {picked: ahead}, say: "Looking ahead is only the first step. Go from Blinky to the pivot, and then as far again."}
  - {when: {ask: aim}, say: "Start the arrow at Blinky, the red one. The pivot should end up halfway between him and your tile."}
claims:
  - {code: example, tick: 0, pac: [7, 7], pac.facing: right, blinky: [5, 4]}
  - {code: example, tick: 1, blinky: [5, 5], inky.aim: [13, 9]}
  - {code: example, outcome: finished}
teacher:
  aim: Find the vector between two points by subtracting, and use it to reflect one point in the other.
  minutes: 15
  topics: [vectors, subtraction, midpoints]
  needs: [pinky-the-ambusher]
  note: >-
    Inky's aim is Blinky's tile turned half a turn about the pivot. Older pupils can show that
    pivot + (pivot − B) is the same as the formula.
