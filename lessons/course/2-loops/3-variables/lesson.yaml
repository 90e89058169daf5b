title: A box with a name
kind: debug
task: This program draws a castle, but it is far too small. Change `size` to fit the dots. Then mend the tower, which does not grow.
world:
  maze: |
    ################
    #    ....      #
    #    .  .      #
    #    .  .      #
    #    .  .      #
    #    .  .      #
    #    .  .      #
    # ....  ....   #
    # .        .   #
    # .        .   #
    #          .   #
    ################
  pac: {x: 2, y: 10, facing: up}
goal:
  - clear
  - uses: variable
stars:
  - text: Work out the tower's height from size
    missing: The tower will not grow with the rest. Write its height as a sum with `size` in it.
    when: {any: [{code: "size*2"}, {code: "2*size"}, {code: "size+size"}]}
  - no-bumps
try: When it works, set `size` to 1, 2 and 4. Watch the yellow route. Does the whole castle keep its shape?
hints:
  - Count the dots up the castle's left wall. That is the `size` that you need.
  - Two lines have a plain 2 in them, so they never change. The tower should be twice as tall as `size`.
  - Write `let size = 3`. Then change `up(2)` to `up(size * 2)`, and `down(2)` to `down(size * 2)`.
moments:
  - {text: "With 1 in the box, the castle is tiny.", code: starter.js, tick: 9, pac: [5, 10]}
  - {text: "With 3 in the box, the walls have grown. The tower has not.", code: short-tower.js, tick: 8, pac: [5, 5]}
mistakes:
  - code: starter.js
    when: {not: {visits: [[2, 7]]}, visits: [[3, 9]]}
    say: What a tiny castle! Put a bigger number in `size`, on the first line.
  - code: let size = 4; up(size) right(size) up(2) right(size) down(2) right(size) down(size)
    when: {not: {visits: [[2, 7], [3, 7], [4, 7], [5, 7]]}}
    say: The first wall does not fit the dots yet. Count the steps up to its corner, and put that number in `size`.
  - code: short-tower.js
    when: {visits: [[5, 7]], not: {visits: [[5, 1]]}}
    say: The walls fit, but the tower is too short. Make it `size * 2` tall.
  - code: let size = 3; up(size) right(size) up(size * 2) right(size) down(2) right(size) down(size)
    when: {visits: [[8, 1]], not: {visits: [[8, 7]]}}
    say: He got to the top of the tower! He needs to come down just as far.
claims:
  - {code: example, pac: [10, 7], output: "20"}
  - {code: let size = 3; up(size) right(size) up(6) right(size) down(6) right(size) down(size), passed: true, stars: 2}
teacher:
  aim: Store a number in a variable, and use it in sums so that one change rescales a whole program.
  minutes: 7
  topics: [variables, expressions, scale]
  needs: [mend-the-script]
  note: This is enlargement by a scale factor. Ask how many steps the whole castle takes for any size. It is 9 times size.
