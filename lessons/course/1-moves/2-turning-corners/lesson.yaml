title: Turning corners
task: Swap each `????` for a number, so that Pac-Man follows the trail of dots.
world:
  maze: |
    #############
    # ....      #
    # ###.##### #
    # ###.##....#
    # ###.#####.#
    #    .#####.#
    #####.......#
    #############
  pac: {x: 1, y: 1, facing: right}
goal: [clear]
stars: [no-bumps]
try: When every blank is filled, change one number. The yellow line shows the new route before you even press Run.
hints:
  - Put your finger on the first corner. Count each dot as you move it down to the next corner.
  - The corner that you start from does not count, but the corner that you stop on does. Going down takes 5 steps.
  - The blanks are `down(5)`, `right(6)`, `up(3)` and `left(3)`.
moments:
  - {text: "After 4 steps, the first line is done and Pac-Man is on the corner.", tick: 4, pac: [5, 1]}
  - {text: "Turn one step too soon, and there is a wall in the way.", code: right(3) down(2), tick: 4, events: bump, pac: [4, 1]}
mistakes:
  - {code: right(4) down(4) right(6) up(3) left(3), when: {pac.x: ..5, visits: [[5, 2]], not: {visits: [[5, 6]]}}, say: Pac-Man turned before he reached the bottom. Give `down` a bigger number.}
  - {code: right(4) down(5) right(5) up(3) left(3), when: {visits: [[6, 6]], not: {visits: [[11, 6]]}}, say: He turned before the end of the bottom corridor. Count those dots again.}
  - {code: right(4) down(5) right(6) up(4) left(3), when: {visits: [[11, 3], [11, 2]]}, say: He went past the last turning. Don't count the corner that he starts from.}
  - {code: right(4) down(5) right(6) up(2) left(3), when: {pac.x: 11, pac.y: 4..5}, say: He has not quite reached the last turning. Give `up` a bigger number.}
  - {code: right(4) down(5) right(6) up(3) left(2), when: {pac.x: 9..10, pac.y: 3}, say: So close! Make the last line go a little further.}
claims:
  - {code: example, pac: [1, 1], bumps: 0}
  - {code: right(4) down(6) right(7) up(3) left(3), passed: true, stars: 2}
teacher:
  aim: Follow a sequence of commands, and count steps along a route.
  minutes: 5
  topics: [sequence, counting]
  needs: [first-steps]
  note: The usual slip is to count the starting tile too. Have a pupil pace out three steps on the floor while the class counts aloud.
