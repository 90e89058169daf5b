title: The nearest dot
task: Finish `nearestDot()`. The rest of the program answers with the steps to that dot, then eats all the dots, nearest first.
world:
  maze: |
    ###############
    #    .        #
    # ########### #
    #.#####.      #
    # ########### #
    #   .        .#
    # ########### #
    #.           .#
    ###############
  pac: {x: 7, y: 5, facing: left}
hidden:
  - {count: 6, maze: {style: arcade, width: 13..19, height: 11..13, food: 6..9}, ghosts: []}
commands: [moves, pac, dots, tile, steps, towards, mark]
goal:
  - {answer: key.js, text: Answer with the number of steps to the nearest dot}
  - clear
stars:
  - ticks: 60
  - statements: 14
try: Turn your `<` into `>`, so that Pac-Man always picks the farthest dot. How many ticks does the silliest trip take?
hints:
  - Copy the example's loop into the function. Only the question in the `if` has to change.
  - A dot beats the champion when `steps(dot)` is smaller than `steps(best)`. Leave `return best` after the loop.
  - 'Write `for (let dot of dots()) { if (steps(dot) < steps(best)) { best = dot } }`.'
moments:
  - {text: 'In list order, the first trip goes all the way to the top row.', code: starter.js, tick: 14, pac: [5, 1]}
  - {text: The nearest dot is only three steps away., code: solution.js, tick: 3, pac: [4, 5], events: dot}
mistakes:
  - code: starter.js
    when: {hidden: false, answer: 14, not: {uses: condition}}
    say: The first dot of the list is still the champion. Loop through `dots()` and let a nearer one take its place.
  - code: through-walls.js
    when: {hidden: false, answer: 14, code: .x}
    say: A dot can look close and still be behind a wall. Compare real walks with `steps(dot)`.
  - code: farthest.js
    when: {hidden: false, answer: 14}
    say: Your winner is 14 steps away, and no dot is farther. A dot should win when it needs fewer steps than `best`.
  - code: early-return.js
    when: {hidden: false, answer: 4..13}
    say: There is a dot nearer than {{answer}} steps. Let every dot have its turn, and `return best` only after the loop.
claims:
  - {code: example, marks: [13, 5], output: "6"}
  - {code: starter.js, ticks: 64}
teacher:
  aim: Find a minimum by keeping the best so far, and use it as a greedy strategy.
  minutes: 15
  topics: [minimum, greedy algorithms, lists]
  needs: [searching-a-list]
  note: >-
    Find the tallest in a queue while looking at only two people at a time. A ghost picks its turn with the same
    contest. Ask quick finishers to draw a corridor of dots where nearest first is not the shortest trip.
