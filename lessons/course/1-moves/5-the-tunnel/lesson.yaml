title: The tunnel
task: Write a program that takes Pac-Man through the tunnel and eats all the dots.
world:
  maze: |
    ###############
    #     ###.....#
    # ### #######.#
    ....  ###    ..
    # ### ### ### #
    #     ###     #
    ###############
  pac: {x: 4, y: 3, facing: left}
goal: [clear]
stars:
  - no-bumps
  - commands: 3
try: Two `left` commands in a row can be joined into one. What single command does the same as `left(4)` and `left(1)`?
hints:
  - Keep going left. Pac-Man comes out on the right-hand side, still going left.
  - It is 4 steps to the edge, 1 through the tunnel and 1 more to the turning on (13, 3).
  - Write `left(6)`, `up(2)` and `left(4)`, each on its own line.
moments:
  - {text: "Pac-Man is on the edge, where $x$ is 0.", tick: 4, pac: [0, 3]}
  - {text: "One step later, $x$ is 14.", tick: 5, pac: [14, 3]}
mistakes:
  - {code: left(5) up(2) left(4), when: {all: [{tick: bump, pac: [14, 3]}]}, say: He turned too soon after the tunnel. Going through it uses up one step.}
  - {code: left(7) up(2) left(4), when: {visits: [[12, 3]], not: {visits: [[13, 2]]}}, say: "He went past the turning on (13, 3). Try fewer steps to the left."}
  - {code: right(9), when: {bumps: 1.., not: {visits: [[0, 3]]}}, say: "There is no way through the middle wall. Go left along row 3, all the way off the edge."}
  - {code: left(4), when: {pac: [0, 3]}, say: Don't stop at the edge! Keep going left and see where he comes out.}
  - {code: left(6) up(2) right(4), when: {pac: [13, 1]}, say: Nearly there! The last dots are to the left of him.}
  - {code: starter.js, when: {pac.x: 1..3, pac.y: 3, bumps: 0}, say: "Good start! Make the number bigger, and walk off the edge."}
claims:
  - {code: example, pac: [0, 3], bumps: 0}
  - {code: left(4) left(1) left(1) up(2) left(4), passed: true, stars: 2}
teacher:
  aim: Type a whole program, and count steps across an edge that wraps round.
  minutes: 6
  topics: [wrapping round, writing a program]
  needs: [coordinates]
  note: Roll a sheet of paper into a tube to show that the two edges touch. A clock wraps in the same way, from 59 minutes to 0.
