title: Lists
task: >-
  Fill the blanks. First `answer` with the **last** item of `dots()`, then eat every dot.
  The hidden mazes have other numbers of dots.
world:
  maze: |
    ###########
    #    .    #
    # ### ### #
    # ### ###.#
    # ### ### #
    #.        #
    ##### ### #
    #####  .  #
    ###########
  pac: {x: 1, y: 1, facing: right}
hidden:
  - {count: 3, maze: {style: labyrinth, width: 11, height: 9, food: 6..9}}
  - {count: 2, maze: {style: labyrinth, width: 9, height: 7, food: 2..3}}
commands: [moves, pac, dots, steps, towards, mark]
goal:
  - {answer: key.js, text: Answer with the last dot in the list}
  - clear
stars:
  - no-bumps
  - statements: 8
try: Put `print(food)` under the first line to see the whole list. Then try `print(food[99])`. What does an item that is not there look like?
hints:
  - A list of 4 items has the indexes 0, 1, 2 and 3. How do you get from the length to the last index?
  - The last index is `food.length - 1`. The loop goes through `food`, and calls each item `dot`.
  - Write `answer(food[food.length - 1])`, then `for (let dot of food)` with `walkTo(dot)` inside.
moments:
  - {text: 'The loop has used up `ways[0]`. Next, `way` becomes "down".', tick: 4, pac: [5, 1], pac.facing: right}
  - {text: Three items made three trips round the loop., tick: 12, pac: [1, 5], pac.facing: left}
mistakes:
  - code: past-the-end.js
    when: {code: "[food.length]", unmet: answer, error: argument}
    say: Indexes start at 0, so `food[food.length]` is one past the end. The last item is one before it.
  - code: fixed-index.js
    when: {hidden: true, unmet: answer}
    say: This maze has a different number of dots. Work out the last index from `food.length`.
  - code: same-dot.js
    when: {unmet: clear, eaten.dots: 1..}
    say: Pac-Man stopped with food still left. Inside the loop, walk to `dot`, which is a new item each time round.
claims:
  - {code: example, output: right 3, ticks: 12, bumps: 0}
  - {code: "answer(dots())", answer: [[5, 1], [9, 3], [1, 5], [7, 7]]}
teacher:
  aim: Read a list by index and length, and visit every item with for…of.
  minutes: 12
  topics: [lists, indexes, loops]
  needs: [while-loops, parameters, first-brain]
  note: >-
    Line up five learners and number them from 0. Ask for the length, then for the last person's number.
    The gap of one between those answers is the slip that most of the class will make.
