title: Shuffled stairs
task: Put the lines in order so that Pac-Man walks down the stairs.
kind: order
world:
  maze: |
    #######
    # ..###
    ###...#
    #####.#
    #######
  pac: {x: 1, y: 1}
goal: [clear, no-bumps]
