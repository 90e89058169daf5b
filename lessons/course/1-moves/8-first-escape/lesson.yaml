title: First escape
task: Touch the flag in the far corner, then escape to the flag at the bottom. You don't need every dot.
world:
  maze: |
    ###############
    #.............#
    #.###.###.###.#
    #.###.###.###.#
    #.............#
    #.###.###.###.#
    #.###.###.###.#
    #.............#
    #.#############
    #...###########
    ###############
  pac: {x: 1, y: 7, facing: right}
  ghosts: [{name: blinky, x: 11, y: 1, heading: left}]
  schedule: [0]
targets: false
goal:
  - {visit: [[13, 1], [3, 9]], inOrder: true, text: "Touch (13, 1), then escape to (3, 9)"}
  - free
stars:
  - ticks: 40
  - commands: 6
try: There is more than one way out. Can you find a second? Compare your route with a friend's.
hints:
  - Blinky starts along the top, so that is a bad way to begin. Try the middle corridor.
  - Start with `up(3)`, `right(12)` and `up(3)`. Blinky is behind you now, so don't go back the way you came.
  - From the far flag, finish with `left(12)`, `down(8)` and `right(2)`.
moments:
  - {text: "Along the top, Pac-Man runs straight into Blinky.", code: starter.js, tick: 8, caughtBy: blinky}
  - {text: "In the middle, he crosses just in front of Blinky.", code: up(3) right(8), tick: 7, pac: [5, 4], blinky.gap: ..4}
mistakes:
  - {code: starter.js, when: {caughtBy: blinky, pac.y: 1, ticks: ..10}, say: Blinky is coming along the top. Try turning into another corridor.}
  - {code: right(4) up(6), when: {caughtBy: blinky, not: {visits: [[13, 1]]}}, say: "Blinky cut you off on {{pac}}. Go back a few ticks, and try a different turning."}
  - {code: up(3) right(12) up(3) down(6) left(12) down(2) right(2), when: {caughtBy: blinky, visits: [[13, 1]]}, say: "You reached the far flag, so keep that piece! Now look where Blinky is, and leave by another way."}
  - {code: up(3) right(12) up(3), when: {outcome: finished, visits: [[13, 1]]}, say: "Got it, and still free! Add the next piece, towards the flag on (3, 9)."}
  - {code: down(2) right(2), when: {pac: [3, 9], not: {visits: [[13, 1]]}}, say: "That is the way out, but it is too soon to leave. Touch the flag on (13, 1) first."}
claims:
  - {code: example, outcome: finished, blinky.gap: ..4}
  - {code: up(3) right(8) up(3) right(4) down(6) left(12) down(2) right(2), passed: true}
teacher:
  aim: Build a longer program in small pieces, testing each before adding the next.
  minutes: 10
  topics: [planning, testing, decomposition]
  needs: [coordinates, seconds-and-ticks, mend-the-script]
  note: Many routes work. Ask pupils how they think Blinky chooses his turns, and keep their guesses. Chapter 4 gives the answer, and can be started from here.
