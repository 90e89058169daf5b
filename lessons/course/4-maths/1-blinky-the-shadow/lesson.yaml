title: Blinky, the Shadow
task: Think like Blinky. Find his aim, then predict four of his turns. Get all five right in a row.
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
  pac: {x: 9, y: 7, facing: right}
  ghosts: [{name: blinky, x: 2, y: 4, heading: right}]
  schedule: [0]
worlds:
  behind:
    pac: {x: 4, y: 4, facing: right}
    ghosts: [{name: blinky, x: 6, y: 4, heading: right}]
questions:
  - {ask: aim, ghost: blinky}
  # These gaps put Pac-Man in line with Blinky, or nearly, so the turn can be judged by eye.
  - ask: turn
    ghost: blinky
    where: {blinky.tie: false, any: [{blinky.gap: 9}, {blinky.gap: 16}, {blinky.gap: 36}]}
  - ask: turn
    ghost: blinky
    where: {blinky.tie: false, any: [{blinky.gap: 9..10}, {blinky.gap: 16..17}]}
  - ask: turn
    ghost: blinky
    where: {blinky.tie: false, any: [{blinky.gap: 26..29}, {blinky.gap: 36..40}]}
  - ask: turn
    ghost: blinky
    where: {blinky.tie: false, blinky.choices: 3, any: [{blinky.gap: 9..10}, {blinky.gap: 16..17}, {blinky.gap: 26..29}]}
try: Play the example and pause it just before a junction. Say Blinky's turn out loud, then step forward to see.
hints:
  - Blinky's eyes show where he is heading. He came from the opposite side, so cross that way out.
  - Is Pac-Man further away across the maze, or up and down it?
  - Close the bigger gap if you may. If that way is crossed out, close the smaller gap. If you can't do that either, step sideways, not away.
moments:
  - {text: "At the junction, going right shortens the elastic most.", tick: 3, ghost: blinky, blinky: [5, 4], blinky.next: right}
  - text: Pac-Man is just behind him, but Blinky may not turn back.
    code: wait(2)
    world: behind
    tick: 0
    ghost: blinky
    blinky.next: right
mistakes:
  - {when: {picked: back}, say: "That is the way Blinky came. A ghost may not turn straight back, even when Pac-Man is there."}
  - {when: {picked: wall}, say: "Blinky measures through walls, but he cannot walk through them."}
  - {when: {picked: farther}, say: "Another step ends closer to Pac-Man. Measure in a straight line, not along the corridors."}
  - {when: {ask: aim, picked: blinky}, say: That is where Blinky is now. His aim is where he wants to be.}
  - {when: {ask: aim}, say: Blinky does not guess where Pac-Man is going. He aims at the very tile that Pac-Man is on.}
claims:
  - {code: example, tick: all, blinky.offset: [0, 0]}
  - {code: example, tick: 3, pac: [12, 7], blinky: [5, 4], blinky.choices: 3}
  - {code: example, outcome: finished, blinky.gap: ..16}
teacher:
  aim: Predict a ghost's turn by comparing straight-line distances by eye.
  minutes: 8
  topics: [distance, following a rule]
  needs: [coordinates]
  note: >-
    This chapter needs only chapter 1. Pupils tend to pick the shortest walk, which Blinky knows nothing about.
    A piece of string held against the screen settles arguments.
