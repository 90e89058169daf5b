title: A loop in a loop
task: This loop clears one floor. Wrap another loop round it, so that Pac-Man clears all three.
world:
  maze: |
    #############
    ###.#.#.#.#.#
    #           #
    # ###########
    # #.#.#.#.#.#
    #           #
    # ###########
    # #.#.#.#.#.#
    #           #
    #############
  pac: {x: 1, y: 2, facing: right}
worlds:
  steps:
    maze: |
      ###################
      #######...#####...#
      #####...#.###...#.#
      ###...###.#...###.#
      # ..#####...#####.#
      ###################
    pac: {x: 1, y: 4, facing: right}
goal:
  - clear
  - uses: nested-loop
stars:
  - no-bumps
  - commands: 5
try: Put `print("snack")` in the inner loop. How many times will it print? Now move it to the outer loop.
hints:
  - First finish one floor. After the last room, Pac-Man must walk back to the lift on the left, and go down to the next floor.
  - After the inner loop, add `left(10)` and `down(3)`. Now all of that needs to happen 3 times.
  - Put `for (let floor = 0; floor < 3; floor++) {` at the very top, and one more `}` at the very bottom, after `down(3)`.
moments:
  - {text: "The inner loop has done all 3 of its stairs.", world: steps, tick: 9, pac: [7, 1]}
  - {text: "The outer loop goes round, and the inner loop starts all over again.", world: steps, tick: 17, pac: [11, 3]}
mistakes:
  - code: starter.js
    when: {pac: [11, 2], not: {uses: nested-loop}}
    say: One floor is done. Add moves to get back to the lift and down one floor, then repeat it all.
  - code: for (let f = 0; f < 3; f++) { for (let i = 0; i < 5; i++) { right(2) up(1) down(1) } }
    when: {pac: [11, 2], uses: nested-loop}
    say: Pac-Man is still on the top floor. Go back to the lift and down, after the inner `}` but before the outer one.
  - code: for (let f = 0; f < 3; f++) { for (let i = 0; i < 5; i++) { right(2) up(1) down(1) left(10) down(3) } }
    when: {visits: [[3, 1], [1, 5]], not: {visits: [[5, 1]]}}
    say: He left after just one room. Going back to the lift belongs after the inner loop's `}`.
  - code: for (let f = 0; f < 3; f++) { for (let i = 0; i < 5; i++) { right(2) up(1) down(1) } left(10) down(2) }
    when: {visits: [[11, 1]], pac.x: 1, not: {visits: [[3, 4]]}, uses: nested-loop}
    say: The lift did not stop at the next corridor. Count the steps down from one floor to the next.
  - code: for (let f = 0; f < 2; f++) { for (let i = 0; i < 5; i++) { right(2) up(1) down(1) } left(10) down(3) }
    when: {visits: [[11, 4]], not: {visits: [[3, 7]]}}
    say: Two floors are done, and there is one to go. Repeat the outer loop once more.
claims:
  - {code: example, world: steps, outcome: cleared, bumps: 0}
teacher:
  aim: Nest one loop in another, and see that the repeats multiply.
  minutes: 8
  topics: [nested loops, multiplication]
  needs: [inside-the-loop]
  note: A clock is a nested loop, in which the minutes go all the way round for each hour. Have pupils join each { to its } with a finger.
