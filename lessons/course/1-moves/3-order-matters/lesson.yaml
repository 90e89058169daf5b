title: Order matters
kind: order
task: These lines are jumbled. Put them in order, so that Pac-Man gets to the flag without touching a crossed-out tile.
world:
  maze: |
    ###########
    #         #
    #         #
    #         #
    #         #
    #         #
    ###########
  pac: {x: 1, y: 5, facing: up}
goal:
  - {end: [9, 2], text: Stop on the flag, missing: "Pac-Man did not stop on the flag. Did a wall use up some of his steps?"}
  - avoid: [[3, 2], [3, 3], [3, 4], [3, 5], [6, 1], [6, 2], [6, 3], [6, 5]]
    text: Keep off the crossed-out tiles
    missing: Pac-Man stepped on a crossed-out tile. Find the first line that goes wrong, and move another into its place.
try: Find a different order that ends on the flag, even if it crosses the fences. Why does he finish on the same tile?
hints:
  - Each fence has one gap. Pac-Man must be level with the gap before he goes right.
  - The first gap is at the very top, so begin with `up(4)`. Which `right` stops between the two fences?
  - The order is `up(4)`, `right(3)`, `down(3)`, `right(5)`, `up(2)`.
moments:
  - {text: "Go up first, and Pac-Man slips through the gap.", tick: 6, pac: [3, 1]}
  - {text: "Go right first, and he walks into the fence.", code: right(3) up(4), tick: 2, pac: [3, 5]}
mistakes:
  - code: |
      right(3)
      up(4)
      down(3)
      right(5)
      up(2)
    when: {visits: [[3, 5]]}
    say: Pac-Man went right along the bottom, into the first fence. Get him up to the gap first.
  - code: |
      up(2)
      right(3)
      up(4)
      down(3)
      right(5)
    when: {any: [{visits: [[3, 2]]}, {visits: [[3, 3]]}, {visits: [[3, 4]]}]}
    say: He is not level with the first gap when he turns right. It is 4 steps up from the start.
  - code: |
      up(4)
      right(5)
      down(3)
      right(3)
      up(2)
    when: {visits: [[6, 1]]}
    say: Through the first gap, but straight into the second fence! He needs to stop between the fences and go down.
claims:
  - {code: example, pac: [4, 1]}
  - {code: right(3) up(4), pac: [4, 1]}
  - {code: right(3) right(5) up(4) down(3) up(2), pac: [9, 2], passed: false}
teacher:
  aim: See that the same commands in another order make a different program.
  minutes: 5
  topics: [sequence, planning]
  needs: [turning-corners]
  note: Every order without a bump ends on the flag, because the steps add up to the same total. That is a first taste of adding vectors.
