title: What happens next
task: Get all five right in a row.
world: {schedule: [0], ghosts: [blinky, pinky]}
questions:
  - {ask: turn, ghost: blinky, where: {blinky.tie: true}}
  - {ask: aim, ghost: pinky}
  - {ask: gap, ghost: blinky}
  - {ask: tile, world: {ghosts: []}}
  - {ask: end, moves: 3, world: {ghosts: []}}
hints: [Think like a ghost.]
mistakes:
  - {when: {picked: back}, say: A ghost never turns straight back.}
  - {when: {picked: tied}, say: "Ties go up, left, down, right."}
  - {when: {ask: aim, picked: behind}, say: Pinky looks ahead of Pac-Man.}
  - {when: {picked: unsquared}, say: Square each difference first.}
  - {when: {ask: tile, picked: swapped}, say: x comes first.}
