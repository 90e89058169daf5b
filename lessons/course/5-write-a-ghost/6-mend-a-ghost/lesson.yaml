title: Mend a ghost
kind: debug
task: Find and mend the two bugs, so that Tiptoe follows the rule on every tick.
world:
  maze: |
    ###################
    #                 #
    # ### ### ### ### #
    # ### ### ### ### #
    #                 #
    # ####### ### ### #
    # ####### ### ### #
    #                 #
    # ### ####### ### #
    # ### ####### ### #
    #                 #
    ###################
  pac: {x: 10, y: 4, facing: right}
  ghosts: [{name: inky, x: 1, y: 4, heading: right}]
  schedule: [0]
steer: inky
pilot: right(3) down(3) right(4) up(3) left(4) wait(3)
commands: [pac, ghost, mark]
hidden: {count: 5, pac: random}
goal:
  - {mimic: inky, rule: solution.js, text: Tiptoe follows the rule on every tick}
stars:
  - statements: 18
  - {without: print, text: Take out your prints when you have finished}
try: Put `mark(p.x, p.y)` inside the pouncing `if`. Now the maze shows you everywhere that Tiptoe pounced.
hints:
  - On the first wrong tick, Pac-Man is facing down. Put `print(p.facing)` in the brain and compare what it says with the code, letter by letter.
  - For the second bug, print `dx` and `dy`. When Tiptoe and Pac-Man are in the same row, what should `dy` be?
  - '`"Down"` must be `"down"`, and the `dy` line must end in `p.y`.'
moments:
  - {text: "Pac-Man faces down, and the aim lands in front of him.", code: starter.js, tick: 4, ghost: inky, pac.facing: down, inky.offset: [0, 3]}
  - {text: "Mended, Tiptoe sneaks up behind him.", code: solution.js, tick: 4, ghost: inky, pac.facing: down, inky.offset: [0, -3]}
mistakes:
  - code: starter.js
    when: {tick: mismatch, pac.facing: down, miss: [0, 6]}
    say: Pac-Man faces down, but the aim is the one meant for up. Print p.facing and see why its if is skipped.
  - code: one-bug-left.js
    when: {tick: mismatch, any: [{inky.gap: ..24}, {inky.offset: [0, 0]}]}
    say: Tiptoe pounces at the wrong times, so the squared distance must be wrong. Print dx and dy, and check them by hand.
  - code: signs-swapped.js
    when: {tick: mismatch, pac.facing: up, miss: [0, -6]}
    say: Now up is wrong instead. When Pac-Man faces up, behind him is further down, so that line needs + 3.
claims:
  - {code: example, output: ["tick 0 dx -9"]}
  - {tick: 0, inky.offset: [-3, 0]}
  - {tick: any, inky.gap: ..24, inky.offset: [0, 0]}
teacher:
  aim: Track down logic errors by comparing printed values with values worked out by hand.
  minutes: 15
  topics: [debugging, tracing, strings]
  needs: [write-clyde, mend-the-script]
  note: One bug is a capital letter, and the other is a line that was copied and only half changed. Have pupils say what they expect before they print.
