title: Lure Blinky
task: Send Blinky down the wrong corridor, then reach the flag without being caught.
world:
  maze: |
    ###############
    ########     ##
    ######## ######
    #             #
    # ### ####### #
    # ### ####### #
    # ### ####### #
    #     ####### #
    ############# #
    ####          #
    ###############
  pac: {x: 11, y: 9, facing: right}
  ghosts: [{name: blinky, x: 12, y: 1, heading: left}]
  schedule: [0]
goal:
  - reach: [12, 1]
  - free
stars:
  - ticks: 28
  - commands: 7
try: What happens if Pac-Man stands exactly below the fork, on (8, 9)? Work it out with the rule for ties before you run it.
hints:
  - To get to the flag, you must first walk away from it.
  - On tick 6, Pac-Man's $x$ must be 8 or less. If you get there early, use `stay` until then.
  - Start with `left(3)` and `stay(3)`. Then it takes `right(5)` to get back to the corner, and the rest of the route is the same.
moments:
  - {text: "Pac-Man is on the right, so Blinky picks right.", tick: 6, ghost: blinky, blinky: [8, 3], blinky.right: 40, blinky.left: 52, blinky.next: right}
  - {text: Blinky takes the bait., code: solution.js, tick: 6, ghost: blinky, blinky: [8, 3], blinky.next: left}
mistakes:
  - code: left(3) right(5) up(6) left(5)
    when: {caughtBy: blinky, all: [{tick: 6, blinky.next: right}, {tick: any, time: ..1.25, pac.x: ..8, pac.y: 9}]}
    say: Good bait, but you left too soon. Blinky does not choose until tick 6.
  - code: left(2) stay(4) right(4) up(6)
    when: {tick: 6, pac.y: 9, pac.x: 9..10}
    say: On tick 6 Pac-Man was still to the right of the fork. Go further left.
  - code: starter.js
    when: {tick: 6, blinky.next: right}
    say: On tick 6 Blinky was at the fork, and right was his closest step to you. Be somewhere else on that tick.
  - code: left(3) wait(3) right(5) up(6) left(5) up(2) right(4)
    when: {caughtBy: blinky, tick: 6, blinky.next: left}
    say: The lure worked, but Blinky had time to come round the loop. Set off straight after tick 6.
claims:
  - {code: starter.js, caughtBy: blinky}
  - {tick: 6, pac: [8, 9], blinky.tie: true}
  - {code: left(6) right(8) up(6) left(5) up(2) right(4), passed: true}
teacher:
  aim: Control a greedy chaser by choosing where to stand when it decides.
  minutes: 10
  topics: [strategy, greedy choices, timing]
  needs: [no-turning-back, ties]
  note: Every winning route has Pac-Man at x = 8 or less on tick 6. Blinky's weakness, taking the step that looks best now, comes back in chapter 7.
