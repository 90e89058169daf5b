title: The spiral
task: The spiral keeps getting wider, but `n` never grows. Add lines that change `n`, so that Pac-Man winds his way out.
world:
  maze: |
    ###############
    #.#############
    #.#############
    #.#...........#
    #.#.#########.#
    #.#.#.......#.#
    #.#.#.#####.#.#
    #.#.#.# ..#.#.#
    #.#.#.###.#.#.#
    #.#.#.....#.#.#
    #.#.#######.#.#
    #.#.........#.#
    #.###########.#
    #.............#
    ###############
  pac: {x: 7, y: 7, facing: right}
worlds:
  run-ups:
    maze: |
      ##############
      # ...........#
      ##############
    pac: {x: 1, y: 1, facing: right}
goal:
  - clear
  - no-bumps
  - uses: loop
stars:
  - commands: 4
try: Put `print(n)` inside the loop. What would the next number be, if the spiral were bigger?
hints:
  - Count the steps in each straight piece, and write them down. They start 2, 2, 4, 4.
  - "`n` must grow by 2 after every two moves. That happens twice each time round the loop."
  - Add `n = n + 2` after `down(n)`, and again after `up(n)`, before the `}`.
moments:
  - {text: "First time round, `n` is 1.", world: run-ups, tick: 1, pac: [2, 1]}
  - {text: "Last time round, the very same line goes 10 steps.", world: run-ups, tick: 34, pac: [11, 1]}
mistakes:
  - code: let n = 2; for (let i = 0; i < 3; i++) { right(n) down(n) let n = n + 2; left(n) up(n) }
    when: {error: name, code: "letn=n+"}
    say: A second `let` makes a second box. To change the one you have, leave off the `let`.
  - code: let n = 2; for (let i = 0; i < 3; i++) { right(n) down(n) n + 2; left(n) up(n) n + 2 }
    when: {code: "n+2", not: [{code: "n=n+2"}, {code: "(n+2)"}]}
    say: "`n + 2` does the sum, but throws the result away. Put it back in the box with `n = n + 2`."
  - code: starter.js
    when: {all: [{tick: bump, pac.y: 9, pac.x: 6..8, pac.facing: up}]}
    say: The first two pieces fit, but the third is longer. Make `n` grow by 2 before `left(n)`.
  - code: let n = 2; for (let i = 0; i < 3; i++) { right(n) down(n) n = n + 2; left(n) up(n) }
    when: {all: [{tick: bump, pac.y: 5, pac.x: 6..10, pac.facing: down}]}
    say: One lap works! Now `n` needs to grow again, before the loop goes back to `right(n)`.
  - code: let n = 2; for (let i = 0; i < 3; i++) { right(n) n = n + 2; down(n) n = n + 2; left(n) up(n) }
    when: {all: [{tick: bump, pac: [9, 9]}]}
    say: "`n` grew too soon. The first two pieces are both 2 steps long."
claims:
  - {code: example, world: run-ups, output: ["1", "4", "7", "10"], bumps: 0}
teacher:
  aim: Update a variable inside a loop, and read = as "becomes".
  minutes: 8
  topics: [assignment, loops, sequences]
  needs: [variables, inside-the-loop]
  note: Let one pupil be the variable, with a small whiteboard. They must rub out the old number to write the new one.
