title: The perfect score
task: Add up the best possible score, from this `level()` to the kill screen. The hidden games start on other levels, with fewer lives.
world: {rules: arcade, lives: 5}
worlds:
  kill-screen: {level: 256}
hidden: [{level: 17, lives: 3}, {level: 18, lives: 1}, {level: 255, lives: 2}]
commands: [level, lives]
budget: 1
goal:
  - {answer: solution.js, part: first, text: Find the points for the first level}
  - {answer: solution.js, part: last, text: Find the points for level 256}
  - {answer: solution.js, part: total, text: Add up the whole game}
stars:
  - statements: 20
try: Keep a second total for the fruit alone. Which matters most in a perfect game, dots, ghosts or fruit? Guess before you run it.
hints:
  - Do one part at a time, and watch the checklist. Level 1 should come to 14,800. Add the feasts only `if (frightSeconds(n) > 0)`.
  - Level 256 is not like the others, so loop from `level()` to 255 and add `last` once. Its stray dots are worth `9 * 10` for each of `lives() + 1` lives.
  - "`last` is `112 * 10 + 2 * 50 + fruitPoints(256) + 9 * 10 * (lives() + 1)`. Start `total` at `last`, then write `for (let n = level(); n <= 255; n++) { total = total + perfectLevel(n) }`."
moments:
  - {text: "A perfect level 1, from the pattern book. Play on to see a feast of all four ghosts.", code: level-1.js, tick: 235, eaten.ghosts: 16, eaten.fruit: 2}
  - {text: "Can you spot the nine stray dots in the rubbish?", code: stay(), world: kill-screen, tick: 0, level: 256}
mistakes:
  - code: starter.js
    when: {hidden: false, answer.first: 2400}
    say: That is just the dots. In `perfectLevel`, add the energizers, the fruit and the feasts too.
  - code: "answer({first: 2600 + 100 + 4 * 3000})"
    when: {hidden: false, answer.first: 14700}
    say: You are one fruit short. It appears twice on each level.
  - code: "answer({first: 2600 + 200 + 3000})"
    when: {hidden: false, answer.first: 5800}
    say: That counts one feast. Each of the 4 energizers brings its own 3,000 points.
  - code: no-bonus-life.js
    when: {hidden: false, answer.last: 6670}
    say: Level 256 is 90 points short. The bonus life gets to eat the nine stray dots too.
  - code: always-blue.js
    when: {hidden: false, answer.total: 6000000..}
    say: That counts ghosts on levels where they never turn blue. Add the feasts only when `frightSeconds(n)` is more than 0.
  - code: stops-early.js
    when: {hidden: false, any: [{answer.total: 3320760}, {answer.total: 3345960}]}
    say: Your total is one whole level out. The loop should include level 255, and leave out level 256.
  - code: "answer({first: 14800, last: 6760, total: 3333360})"
    when: {hidden: true}
    say: Right for a whole game, but this one starts on level {{level}} and has fewer lives. Use `level()` and `lives()` in your sums.
claims:
  - {code: example, output: "3000"}
  - {answer.first: 14800, answer.last: 6760, answer.total: 3333360}
  - {code: level-1.js, score: 14800, level: 2, lives: 6, eaten.dots: 240, eaten.energizers: 4}
  - {code: print(dots().length), world: kill-screen, output: "123"}
teacher:
  aim: Break a large calculation into cases, and add them with a running total.
  minutes: 20
  topics: [decomposition, running totals, upper bounds]
  needs: [level-256, three-thousand]
  note: >-
    Collect estimates first. The total is 3,333,360: 663,000 from boards, 2,459,600 from fruit, 204,000 from ghosts and
    6,760 on level 256. A proof of "the most" has two halves: a sum that nothing can beat, and an example that reaches it.
