title: Round the corner
task: Fill the blank so that Pac-Man stops on the flag.
world:
  maze: |
    #######
    # ....#
    #####.#
    #####.#
    #######
  pac: {x: 1, y: 1, facing: right}
goal:
  - end: [5, 3]
stars:
  - no-bumps
  - commands: 2
try: Change `right(4)` to `right(9)`. What does the wall do?
hints:
  - Count the steps, not the tiles that you stand on.
  - Pac-Man turns in row 1 and the flag is in row 3.
  - Write `down(2)`.
moments:
  - {text: He reaches the corner after four steps., code: right(4), tick: 4, pac: [5, 1]}
mistakes:
  - code: right(4) down(1)
    when: {pac.x: 5, pac.y: ..2}
    say: You stopped on {{pac}}. The flag is further down.
claims:
  - {code: right(9), bumps: 5}
teacher:
  aim: Count steps along a corridor.
  minutes: 5
  topics: [sequence, counting]
