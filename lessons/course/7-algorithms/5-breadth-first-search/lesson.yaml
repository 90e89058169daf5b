title: Breadth-first search
kind: write
task: >-
  Make `findRoute` return a **shortest** route to the dot. `answer` with its length, then follow it.
  The comments show you where to work.
world:
  maze: |
    ###############
    #     #       #
    # # # # ##### #
    # #     #     #
    # ##### # ### #
    #     #   #   #
    # ### ##### # #
    #   #.      # #
    ###############
  pac: {x: 3, y: 1, facing: right}
hidden:
  - {count: 4, pac: random}
  - {count: 2, maze: {style: labyrinth, width: 11..15, height: 9, food: far}}
  - {count: 2, maze: {style: room, width: 7..10, height: 6..8, food: 1}}
commands: [moves, pac, dots, can_go, mark]
budget: 2
goal:
  - {answer: key.js, text: Answer with the length of the shortest route}
  - {clear: true, text: Eat the dot}
stars:
  - {ticks: 12, text: "Once you have watched it, take out the pause", missing: "Delete the `stay()` line, and the search takes no time at all."}
  - statements: 27
try: Run it once with `pop` and once with `shift`, and watch the paint. Which is a snake and which is a ripple?
hints:
  - First make it run. A neighbour's route is `here.route` with one more step, and the example shows how to follow a route.
  - The blank is `here.route.concat(next.way)`. If the route is then too long, think about who should leave the queue first.
  - 'Change `todo.pop()` to `todo.shift()`, fill the blank with `here.route.concat(next.way)`, and end with `for (let way of route) { go(way) }`.'
moments:
  - {text: 'Ripples: each new ring of colour is one step farther from Pac-Man.', code: ripples.js, tick: 3, marks: [[1, 2], [4, 3], [5, 2]]}
  - {text: 'With `pop`, the search snakes off and finds a long way round.', code: newest-first.js, tick: 10, pac: [3, 1]}
mistakes:
  - code: plus.js
    when: {error: argument, code: "here.route+"}
    say: "`+` glues the directions into one long word. Use `concat` to make a longer list."
  - code: last-step-only.js
    when: {answer: 0..1, unmet: answer}
    say: Your route has lost its earlier steps. Build each one from `here.route`, with `concat`.
  - code: newest-first.js
    when: {unmet: answer, code: .pop()}
    say: That route takes {{answer}} steps, and there is a shorter one. `pop` takes the newest tile, but a queue serves the oldest.
  - code: answer(12)
    when: {unmet: clear, not: {unmet: answer}}
    say: That is the right length. Now loop through the route and go each way in turn.
claims:
  - {code: example, output: [Ann, Cy], pac: [5, 2]}
  - {answer: 12, ticks: 12}
  - {code: newest-first.js, answer: 13.., outcome: cleared}
teacher:
  aim: Turn a flood fill into a shortest-path search by serving its tiles from a queue.
  minutes: 20
  topics: [breadth-first search, queues, shortest paths]
  needs: [flood-fill]
  note: >-
    On paper, write 0 on Pac-Man, 1 on his neighbours, 2 on theirs, and so on. Taking the newest tile is
    depth-first search: it finds a route, with no promise about its length.
