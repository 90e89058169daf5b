title: Code golf
task: This program eats every dot, but it has 24 statements. Do it in 12 or fewer. Can you get down to 5?
kind: write
world:
  maze: |
    ###############
    #############.#
    ###########.#.#
    #########.#.#.#
    #######.#.#.#.#
    #####.#.#.#.#.#
    ###.#.#.#.#.#.#
    # ............#
    ###.#.#.#.#.#.#
    #####.#.#.#.#.#
    #######.#.#.#.#
    #########.#.#.#
    ###########.#.#
    #############.#
    ###############
  pac: {x: 1, y: 7, facing: right}
routeHints: false
goal:
  - clear
  - statements: 12
stars:
  - statements: 7
  - statements: 5
try: Solve it in three ways, with a function, with a variable that grows, and with the loop's counter. Which is shortest? Which is easiest to read?
hints:
  - Read down each column of the program. What stays the same, and how do the other numbers grow?
  - Call the height `n`. Then every row is `right(2)`, `up(n)`, `down(n * 2)` and `up(n)`.
  - Put those four moves inside `for (let n = 1; n <= 6; n++) {` and `}`, and delete the rest.
moments:
  - {text: "When `n` is 1, `right(n * 3)` goes 3 steps.", tick: 3, pac: [4, 7]}
  - {text: "When `n` is 3, it goes 9 steps.", tick: 27, pac: [10, 7]}
mistakes:
  - code: starter.js
    when: {outcome: cleared, statements: 13..}
    say: It works, with a score of {{statements}}. Look for rows that are alike, and say them only once.
  - code: for (let n = 0; n < 6; n++) { right(2) up(n) down(n * 2) up(n) }
    when: {visits: [[5, 6]], not: {visits: [[3, 6]]}}
    say: Your counter starts at 0, so every trip is one step short. Start it at 1.
  - code: for (let n = 1; n < 6; n++) { right(2) up(n) down(n * 2) up(n) }
    when: {pac: [11, 7], visits: [[11, 2], [11, 12]]}
    say: The loop stopped one short. `n < 6` stops before 6, but `n <= 6` includes it.
  - code: for (let n = 1; n <= 6; n++) { right(2) up(n) down(n) }
    when: {visits: [[3, 6]], not: {visits: [[3, 8]]}}
    say: He missed the dots at the bottom. From the top, he must go down twice as far, and then back to the middle.
claims:
  - {code: example, statements: 3, pac: [1, 7]}
  - {code: starter.js, statements: 24, outcome: cleared}
  - {code: "function p(n) { right(2) up(n) down(n * 2) up(n) } p(1) p(2) p(3) p(4) p(5) p(6)", passed: true, stars: 1}
  - {code: "let n = 1; for (let i = 0; i < 6; i++) { right(2) up(n) down(n * 2) up(n) n = n + 1 }", stars: 2}
  - {code: "for (let i = 0; i < 4; i++) { print(i) }", output: ["0", "1", "2", "3"]}
teacher:
  aim: Use a loop's counter as a value, and compare ways of shortening one program.
  minutes: 10
  topics: [loop counters, generalising, refactoring]
  needs: [the-spiral, parameters]
  note: A function scores 11, a growing variable 7 and the counter 5. Finding the rule for row n is the same skill as finding the nth term of a sequence.
