title: Clyde's circle
task: Fill the blanks to scare Clyde away at the fork, then reach the flag without being caught.
world:
  maze: |
    ###################
    #     #############
    ##### #############
    ##### #############
    #                 #
    # # ############# #
    # # ############# #
    # # ############# #
    # # ####          #
    # # ###############
    #   ###############
    ###################
  pac: {x: 17, y: 8, facing: up}
  ghosts: [{name: clyde, x: 1, y: 1, heading: right}]
  schedule: [0]
goal:
  - reach: [8, 4]
  - free
stars:
  - ticks: 26
  - no-bumps
try: Go one tile less far along the passage, and wait one tick longer. By how much do you miss the circle?
hints:
  - Try some numbers for "across". Is $7^2 + 16$ less than 64? Is $6^2 + 16$?
  - You can be at most 6 across from the fork, so Pac-Man must get to (11, 8). He starts on (17, 8).
  - Write `left(6)`, `stay(1)` and `right(6)`.
moments:
  - {text: "At 97, Clyde is outside the circle and comes for you.", tick: 7, ghost: clyde, clyde: [5, 4], clyde.gap: 97, clyde.next: right}
  - {text: "Inside the circle, he turns for his corner.", code: solution.js, tick: 7, ghost: clyde, clyde.gap: ..63, clyde.next: left}
mistakes:
  - code: left(5) stay(2) right(5) up(4) left(9)
    when: {all: [{tick: 7, clyde.gap: 65}, {not: {visits: [[11, 8]]}}]}
    say: So close! On tick 7 the squared distance was 49 + 16 = 65, and it has to be less than 64.
  - code: left(6) right(6) up(4) left(9)
    when: {visits: [[11, 8]], tick: 7, clyde.next: right}
    say: You went far enough, but you were not there on tick 7. That is when Clyde chooses.
  - code: up(4) left(9)
    when: {tick: 7, clyde.next: right}
    say: On tick 7 Clyde was outside your circle, so he came for you. Get closer to him, not further away.
  - code: left(6) stay(1) right(5) up(4) left(9)
    when: {all: [{tick: 7, clyde.next: left}, {pac.y: 8}]}
    say: Clyde turned away! Now come back as far as you went, or the way up is a wall.
claims:
  - {code: up(4) left(9), caughtBy: clyde}
  - {code: example, tick: 13, clyde.gap: ..63, clyde.aim: [1, 11], clyde.next: right}
  - {tick: 7, pac: [11, 8], clyde.gap: 52}
  - {world: {ghosts: [{name: blinky, x: 1, y: 1, heading: right}]}, caughtBy: blinky}
teacher:
  aim: Solve an inequality in whole numbers to find where it is safe to stand.
  minutes: 10
  topics: [strategy, circles, inequalities]
  needs: [lure-blinky, clyde-the-shy]
  note: Every winning route has Clyde inside the circle on tick 7. The nearest miss is 65, so judging by eye will not do.
