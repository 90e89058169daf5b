title: "A*: search with a guess"
task: >-
  Finish `guess` and `cost`, so that the search finds a shortest route with far fewer looks.
  Each look takes a tick, so leave the `stay()` in.
world:
  maze: |
    #####################
    #                   #
    #             #     #
    #             #  .  #
    #             #     #
    #             #     #
    #             #     #
    #                   #
    #                   #
    #                   #
    #####################
  pac: {x: 9, y: 5, facing: right}
hidden:
  - maze: |
      #############
      #           #
      # ######### #
      #     #   #.#
      ##### # # # #
      #####   #   #
      #############
    pac: {x: 2, y: 3}
  - {pac: {x: 17, y: 9}}
  - {pac: {x: 19, y: 1}}
  - {count: 3, maze: {style: labyrinth, width: 9, height: 7..9, food: 1}, pac: random}
commands: [moves, pac, dots, can_go, mark]
goal:
  - {answer: key.js, part: guess, text: Guess the steps from the start as if there were no walls}
  - {answer: key.js, part: steps, text: Find a shortest route}
  - {uses: stay, text: Spend a tick on each look, missing: "Keep the `stay()` in the search, so that each look takes a tick."}
  - {clear: true, text: Eat the dot}
  - {ticks: 90, text: Finish within 90 ticks}
stars:
  - {ticks: 50, text: "Finish within 50 ticks: break ties in favour of the smaller guess"}
try: Multiply the guess by 1.01 inside `cost`. Tiles that used to tie now lose to the one nearer the dot. How much paint does that save?
hints:
  - The gap across is `Math.abs(goal.x - place.x)`. The gap up or down is worked out the same way.
  - '`guess` adds the two gaps. `cost` already has the steps so far, `place.route.length`, but it does not use the guess yet.'
  - '`guess` returns `Math.abs(goal.x - place.x) + Math.abs(goal.y - place.y)`, and `cost` returns `place.route.length + guess(place, goal)`.'
moments:
  - {text: 'With no guess, the search spreads just as far to the left, where there is nothing to find.', code: starter.js, tick: 60, marks: [4, 5], pac: [9, 5]}
  - {text: A* never paints the far left of the room., code: solution.js, tick: 30, not: {marks: [4, 5]}}
mistakes:
  - code: negative-gap.js
    when: {hidden: false, answer.guess: 6}
    say: The dot is higher up, so one gap came out as minus 2. Put each gap inside its own `Math.abs`.
  - code: "answer({guess: 8 * 8 + 2 * 2, steps: 14})"
    when: {hidden: false, answer.guess: 68}
    say: That is the squared distance, which is far more than the real walk. Add the two gaps without squaring them.
  - code: starter.js
    when: {hidden: false, ticks: 91..}
    say: The search still spreads every way, like breadth-first search. Work out the guess, and add it to the cost.
  - code: guess-only.js
    when: {hidden: true, outcome: cleared, unmet: answer}
    say: The search rushed at the dot and took {{answer.steps}} steps, which is not the shortest. The cost needs the steps so far plus the guess.
claims:
  - {code: example, output: ["-2", "2"], pac: [13, 5]}
  - {answer.guess: 10, answer.steps: 14}
  - {code: plain.js, passed: true, stars: 2}
teacher:
  aim: Guide a search with an estimate that is never too big, and see the work that it saves.
  minutes: 20
  topics: [A*, heuristics, Manhattan distance, absolute value]
  needs: [breadth-first-search, nearest-dot]
  note: >-
    Compare the painted areas for three costs: steps only, guess only, and both. The first is slow and right, the second
    quick and sometimes wrong. The tie-break of 1.01 is safe here because it adds less than one step to any guess.
