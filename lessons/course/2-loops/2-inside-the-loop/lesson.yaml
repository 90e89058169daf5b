title: Inside or outside?
kind: order
task: Put the lines in order, so that Pac-Man eats every dot. Which belong inside the loop?
world:
  maze: |
    ###############
    # #############
    #.##.##.##.##.#
    #.##.##.##.##.#
    #.............#
    #### ## ## ##.#
    #### ## ## ##.#
    #############.#
    #############.#
    ###############
  pac: {x: 1, y: 1, facing: down}
goal: [clear]
stars: [no-bumps]
try: When it works, move `down(3)` to just inside the loop. Guess what will happen before you run it.
hints:
  - Which move happens only once, at the start? Which happens only once, at the end? Those two go outside the loop.
  - Each of the four towers takes the same three moves. Go along to it, go up it, and come back down.
  - The order is `down(3)`, the `for` line, `right(3)`, `up(2)`, `down(2)`, `}` and `down(4)`.
moments:
  - {text: "The line before the loop is done, and will not run again.", tick: 3, pac: [1, 4]}
  - {text: "The loop has gone round three times. Only now does the last line get its turn.", tick: 16, pac: [1, 3]}
mistakes:
  - code: |
      down(3)
      for (let i = 0; i < 4; i++) {
      }
      right(3)
      up(2)
      down(2)
      down(4)
    when: {code: "i++){}"}
    say: There is nothing inside the loop, so nothing repeats. Move some lines between the `for` line and the `}`.
  - code: |
      for (let i = 0; i < 4; i++) {
      right(3)
      up(2)
      down(2)
      }
      down(3)
      down(4)
    when: {all: [{tick: 1, pac: [1, 1]}], outcome: finished}
    say: Pac-Man starts by walking into a wall. He needs to go down to the corridor first, before the loop.
  - code: |
      down(3)
      for (let i = 0; i < 4; i++) {
      right(3)
      }
      up(2)
      down(2)
      down(4)
    when: {visits: [[7, 4]], not: {visits: [[4, 2]]}}
    say: He ran past the first tower. Climbing up and down must happen every time round, so it goes inside the loop.
  - code: |
      down(3)
      for (let i = 0; i < 4; i++) {
      right(3)
      up(2)
      down(2)
      down(4)
      }
    when: {visits: [[4, 5]]}
    say: Pac-Man fell down a hole! The long `down` should happen only once, after the loop.
claims:
  - {code: example, pac: [1, 1], ticks: 18, bumps: 0}
teacher:
  aim: Decide which commands belong before, inside and after a loop.
  minutes: 6
  topics: [loops, blocks, indenting]
  needs: [first-loop, order-matters]
  note: Ask of each line, "Once, or every time?" The computer goes by the curly brackets alone, and the indenting is for people.
