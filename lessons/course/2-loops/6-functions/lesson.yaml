title: Teach him a new word
task: Finish the `jump` function. Then call it for each cage, with a `right` to cross each gap.
world:
  maze: |
    ############################
    #.....#.....###.....##.....#
    #.###.#.###.###.###.##.###.#
    #.# #.#.# #.###.# #.##.# #.#
    # # #...# #.....# #....# #.#
    ############################
  pac: {x: 1, y: 4, facing: right}
  ghosts:
    - {name: blinky, x: 3, y: 4, heading: up}
    - {name: pinky, x: 9, y: 3, heading: down}
    - {name: inky, x: 17, y: 4, heading: up}
    - {name: clyde, x: 24, y: 3, heading: down}
targets: false
goal:
  - clear
  - uses: function
stars:
  - no-bumps
  - commands: 6
try: Change the name `jump` to `boing`, everywhere that it appears. Does the computer mind?
hints:
  - Get one jump working first. It goes up, across the top of the cage, and down the other side.
  - A jump is `up(3)`, `right(4)` and `down(3)`. The gaps are all different, so they go between the calls, outside the function.
  - After the function, write `jump()`, `right(2)`, `jump()`, `right(4)`, `jump()`, `right(3)` and `jump()`.
moments:
  - {text: "The first call. The computer goes into the function and does its lines.", tick: 2, pac: [1, 2]}
  - {text: "The second call runs the very same lines again.", tick: 10, pac: [1, 2]}
mistakes:
  - code: function jump() { up(3) right(4) down(3) }
    when: {ticks: 0, code: "functionjump"}
    say: Pac-Man has learnt the word, but nobody has said it. Call it with `jump()`, below the `}`.
  - code: starter.js
    when: {pac: [1, 1]}
    say: What goes up must come down! Add the rest of the jump inside the function, before its `}`.
  - code: function jump() { up(3) right(4) down(3) } jump()
    when: {pac: [5, 4], bumps: 0}
    say: A perfect jump! Now go right to the next cage, and call `jump()` again.
  - code: function jump() { up(3) right(4) down(3) } jump() jump() jump() jump()
    when: {visits: [[5, 4]], not: {visits: [[7, 4]]}}
    say: He jumped again before he got to the next cage. Cross the gap with a `right` first.
  - code: function jump() { up(3) right(4) down(3) right(2) } jump() jump() jump() jump()
    when: {all: [{tick: bump, pac.x: 12..14, pac.facing: up}]}
    say: The second gap is wider than the first. Keep the gaps outside the function, so that each has its own number.
  - code: function jump() { up(3) right(3) down(3) } jump()
    when: {all: [{tick: bump, pac.x: 2..4, pac.facing: down}]}
    say: He came down on top of the cage. Count the steps across it again.
claims:
  - {code: example, pac: [1, 4], ticks: 12}
  - {code: "function bounce() { up(2) down(2) }", ticks: 0}
teacher:
  aim: Define a function, and call it wherever the same moves are needed.
  minutes: 8
  topics: [functions, abstraction]
  needs: [inside-the-loop]
  note: A song sheet prints the chorus once, and then just says "chorus". Ask how many lines must change if the cages get taller, with and without the function.
