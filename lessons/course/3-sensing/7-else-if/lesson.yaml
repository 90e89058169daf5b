title: The wriggly passage
task: Add the two missing choices, so that Pac-Man follows any passage to its end and never turns back.
world:
  maze: |
    ###############
    # ....#.......#
    #####.#.#####.#
    #.....#.#.....#
    #.#####.#.#####
    #.#.....#.....#
    #.#.#########.#
    #.#...#.#...#.#
    #.###.#.#.#.#.#
    #.....#...#...#
    ###############
  pac: {x: 1, y: 1, facing: right}
hidden:
  - {count: 5, maze: {style: corridor, width: 11..19, height: 9..13}}
commands: [moves, pac, can_go]
budget: 1
goal: [clear, no-bumps]
stars:
  - {commands: 8, text: "Write at most 8 commands: the last choice needs no question"}
try: Put the choices in a different order. Does it matter in a passage? Would it matter at a crossroads?
hints:
  - Copy the pattern of the two choices that are there. You need one for left and one for up.
  - Going left would be turning back if he is facing right. And if the other three choices all fail, up is the only way that is left.
  - 'After the last choice, add `else if (can_go("left") && facing !== "right") { left(1) } else { up(1) }`.'
moments:
  - {text: "He can't go right, so the second choice gets its turn.", tick: 5, pac: [5, 2]}
  - {text: "He has gone left, and now the first choice is open again. Back he goes!", tick: 8, pac: [5, 3], pac.facing: right}
mistakes:
  - code: starter.js
    when: {error: statements}
    say: On {{pac}} none of your choices is true, so he stands still for ever. Which way does the passage go from there?
  - code: no-question.js
    when: {error: ticks, bumps: 1..}
    say: He keeps walking into a wall on {{pac}}. The choice for left must ask `can_go`, and check that he is not facing right.
  - code: turns-back.js
    when: {error: ticks}
    say: He is going to and fro for ever. Each way needs a check that he is not facing the opposite way.
claims:
  - {code: example, pac.y: 3, pac.x: 4..5}
  - {code: four-questions.js, passed: true, stars: 2}
teacher:
  aim: Choose among several actions with an else-if chain, using the direction of the last step.
  minutes: 10
  topics: [else if, comparing words, logic]
  needs: [comparing, and-or-not]
  note: The ghosts obey the same rule, never to turn straight back, and for the same reason. Without it they would jiggle on the spot.
