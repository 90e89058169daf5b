title: Flood fill
task: Fill the blanks to flood the maze, and `answer` with how many tiles Pac-Man can reach. His own tile counts.
world:
  maze: |
    #################
    #   #     #     #
    # # # ### # ### #
    #     # # #   # #
    ### ### # ##### #
    #     # #   #   #
    # ### ##### # ###
    #   #     # #   #
    #################
  pac: {x: 1, y: 1, facing: right}
hidden:
  - {pac: {x: 15, y: 1}}
  - {pac: {x: 7, y: 4}}
  - {count: 3, maze: {style: labyrinth, width: 7..15, height: 7..9, food: none}}
  - {maze: {style: room, width: 6..9, height: 5..7, food: none}}
commands: [stay, pac, can_go, mark]
budget: 1
goal:
  - {answer: key.js, text: Answer with the number of tiles that he can reach}
stars:
  - {ticks: 1, text: "Once you have watched it, take out the pause", missing: "Delete the `stay()` line, and the flood takes no time at all."}
  - statements: 19
try: Add `print(todo.length)` next to the `mark`. Where in the maze does the to-do list grow, and where does it shrink?
hints:
  - Each blank is one of the jobs in the numbered steps. You need `pop`, `add` and `push`, once each.
  - The `if` asks whether `seen` has `label(here)`, so that is exactly what you must add. The neighbour is called `next`.
  - The blanks are `todo.pop()`, then `seen.add(label(here))`, then `todo.push(next)`.
moments:
  - {text: Watch paint spread from Pac-Man's tile., code: spread.js, tick: 1, marks: [[2, 1], [1, 2]]}
  - {text: The flood has stopped. The two sealed caves stay dry., code: spread.js, tick: 24, marks: [11, 7], not: [{marks: [7, 4]}, {marks: [15, 1]}]}
mistakes:
  - code: forgets.js
    when: {any: [{error: statements}, {error: ticks}]}
    say: The flood never ends. Take each tile off the list with `pop`, and remember it with `seen.add(label(here))`.
  - code: never-spreads.js
    when: {answer: 1, hidden: false}
    say: The paint never left the first tile. Push each neighbour, `next`, onto `todo`.
  - code: answer(40)
    when: {hidden: true, not: {uses: loop}}
    say: Counting by eye works for one maze only. Let the flood do the counting.
claims:
  - {code: example, output: ["true", "1"]}
  - {answer: 40}
teacher:
  aim: Explore everything that is connected, with a to-do list and a set of tiles already seen.
  minutes: 18
  topics: [flood fill, sets, graph search]
  needs: [searching-a-list, and-or-not]
  note: >-
    Act it out on squared paper, with a pile of sticky notes as the to-do list. The next three lessons reuse this
    loop, so it is worth the time. Ask why it must stop: each tile is new only once.
