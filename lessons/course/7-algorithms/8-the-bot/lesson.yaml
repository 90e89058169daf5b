title: The bot
task: Finish `chooseWay()`, so that your bot clears this maze and four that it has never seen.
world: {maze: garden}
hidden:
  - {count: 4, maze: {style: arcade, width: 17..19, height: 13..15}}
commands: all
budget: 40
goal:
  - clear
stars:
  - ticks: 250
  - no-bumps
try: >-
  Copy your bot into [the playground](/play) and let it loose on the classic maze.
  Can you give it a new first priority, and make it hunt blue ghosts?
hints:
  - Run the starter. It is hungry, but never asks `isSafe`. Write the three priorities in order, each with its own `return`.
  - Priority 1 is one `if`. Priority 2 is a linear search through `openWays(pac())` that returns the first safe way.
  - 'Write `if (isSafe(wish)) { return wish }`, then `for (let way of openWays(pac())) { if (isSafe(way)) { return way } }`, then `return "stay"`.'
moments:
  - {text: 'The example goes up when it can, and left when it cannot.', tick: 2, pac: [8, 10]}
  - {text: The hungry starter eats well and pays no attention to the ghosts., code: starter.js, tick: 20, score: 150..}
mistakes:
  - code: starter.js
    when: {outcome: caught, not: [{code: "(isSafe("}, {code: "!isSafe("}, {code: "&& isSafe("}, {code: "= isSafe("}]}
    say: Your bot walked straight into {{caughtBy}}. Ask `isSafe(wish)` before you take that step.
  - code: freezes.js
    when: {outcome: caught}
    say: '{{caughtBy}} caught your bot. When the wish is unsafe, do not wait: search the open ways for one that is safe.'
  - code: never-hungry.js
    when: {any: [{error: statements}, {error: ticks}]}
    say: Your bot stays alive but never finishes. Make the step towards the nearest dot its first choice.
claims:
  - {code: starter.js, outcome: caught}
  - {world: {maze: classic}, outcome: cleared}
teacher:
  aim: Combine tested functions into one program by giving it priorities.
  minutes: 25
  topics: [decomposition, priorities, game AI]
  needs: [nearest-dot, looking-ahead]
  note: >-
    The bot learns nothing: every choice comes from rules that the class can read. It is not unbeatable either, since
    a trap may take more than 20 steps to close. Hold a contest for the fewest ticks or the highest score.
