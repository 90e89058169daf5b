title: Mend the script
kind: debug
task: This program, or **script**, has three bugs. Run it, read the message, and mend them one at a time.
world:
  maze: |
    #############
    #.....##....#
    #.###.##.##.#
    #.###.##.##.#
    #.###....##.#
    #.#########.#
    #.##........#
    #############
  pac: {x: 1, y: 6, facing: up}
goal: [clear]
stars:
  - no-bumps
  - commands: 8
try: Once it works, break it on purpose. What does the computer say about `Up(5)`, or `up 5`?
hints:
  - Every `(` needs a `)`, and every command must be spelt exactly. The messages point to those two bugs.
  - The third bug has no message. Find the line where Pac-Man first bumps, and compare it with its comment.
  - Line 2 should be `right(4)`, line 4 should be `right(3)`, and line 5 should be `up(3)`.
moments:
  - {text: "A bug with no message: Pac-Man is told to go down, and bumps.", code: up(5) right(4) down(3) right(3) down(3), tick: 16, events: bump, pac: [8, 4]}
mistakes:
  - code: up(5) right(4) down(3) right(3) down(3) right(3) down(5) left(7)
    when: {all: [{tick: bump, pac: [8, 4], pac.facing: down}]}
    say: "The computer can read it all now, so there is one bug left. Which line makes Pac-Man bump on (8, 4)?"
  - code: up(5) down(3) right(3) up(3) right(3) down(5) left(7)
    when: {commands: ..7, bumps: 1..}
    say: A command has gone missing, and Pac-Man needs all eight. Mend a broken line instead of deleting it.
  - code: up(5) right(4) down(3) right(3) up(2) right(3) down(5) left(7)
    when: {visits: [[8, 3]], not: {visits: [[8, 1]]}}
    say: Up is the right way! Now count the steps to the top.
claims:
  - {code: starter.js, error: syntax}
  - {code: up(5) right(4) down(3) rihgt(3), error: name}
  - {code: Up(5), error: name}
  - {code: up 5, error: syntax}
teacher:
  aim: Use error messages to mend typing mistakes, and watch a run to find a mistake in the logic.
  minutes: 7
  topics: [debugging, syntax errors, logic errors, comments]
  needs: [the-tunnel]
  note: Some pupils read an error as a telling-off. Make one yourself on the projector, read the message aloud and mend it cheerfully.
