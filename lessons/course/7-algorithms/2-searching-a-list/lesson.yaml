title: Searching a list
task: Search `dots()` for the energizers. `answer` with a list of them, in the order that you find them, then eat all four.
world: {maze: garden, ghosts: []}
hidden:
  - {count: 5, maze: {style: arcade, width: 13..21, height: 11..15}, ghosts: []}
commands: [moves, pac, dots, tile, steps, towards, mark]
goal:
  - {answer: key.js, text: Answer with the list of energizers}
  - energizers: 4
stars:
  - no-bumps
  - statements: 11
try: Search for all the food with `place.x < 5` and paint it red. How many checks does a search of 1,000 dots make?
hints:
  - Start from the example. Which one line decides what is kept?
  - The check is `tile(place) === "energizer"`. After `answer(found)` you need a second for…of loop, which goes through `found`.
  - 'Search with `for (let place of dots()) { if (tile(place) === "energizer") { found.push(place) } }`. Eat with `for (let place of found) { walkTo(place) }`.'
moments:
  - {text: 'The example checks every dot, and keeps only the top row.', tick: 0, marks: [[1, 1], [8, 1], [17, 1]]}
  - {text: Pac-Man heads for the first find before the others., code: solution.js, tick: 18, pac: [1, 1], events: energizer}
mistakes:
  - code: never-equal.js
    when: {answer: []}
    say: Your list is empty, so nothing was pushed. Check each place with `tile(place) === "energizer"`.
  - code: only-last.js
    when: {unmet: answer, answer.1: none, not: {answer.0: none}}
    say: Your list has only one item. Make it once, before the loop, and add each find with `found.push(place)`.
  - code: no-check.js
    when: {unmet: answer, not: {answer.4: none}}
    say: Your list has ordinary dots in it too. Put the `push` inside an `if` that checks for an energizer.
  - code: answer(dots().filter((place) => tile(place) === "energizer"))
    when: {unmet: energizers, not: {unmet: answer}}
    say: You found all four! Now loop through your list and walk to each one.
claims:
  - {answer: [[1, 1], [17, 1], [1, 11], [17, 11]]}
  - {code: "print(tile([1, 1]), tile([2, 1]))", output: energizer dot}
teacher:
  aim: Search a list by checking every item, and collect the matches in a new list.
  minutes: 12
  topics: [linear search, lists, algorithms]
  needs: [lists, if-else]
  note: >-
    Deal ten cards face down and ask for all the red ones. Can anyone be sure without turning every card?
    Twice the list means twice the work.
