title: Break the pincer
task: Use Blinky to throw Inky's aim off, then reach the flag without being caught.
world:
  maze: |
    #################
    ###             #
    ### #############
    ### #############
    ### ### #########
    #   ### #########
    ### ### #########
    ###             #
    ############### #
    ############### #
    ############### #
    ########        #
    ############### #
    #               #
    #################
  pac: {x: 7, y: 7, facing: right}
  ghosts:
    - {name: blinky, x: 1, y: 5, heading: right}
    - {name: inky, x: 8, y: 11, heading: right}
  schedule: [0]
goal:
  - reach: [15, 10]
  - free
stars:
  - ticks: 15
  - commands: 4
try: Could a feint do the job instead? Run `right(6)` and `down(1)`, click Inky, and see how near it comes.
hints:
  - Leave Inky for now. How can you make Blinky turn up at his fork?
  - Blinky chooses on tick 2. The little passage above Pac-Man gets you level with the fork, and up wins a tie.
  - Put `up(2)` and `down(2)` before the rest. Don't hang about, because you want to be back in row 7 on tick 7.
moments:
  - {text: "With Blinky in your row, Inky comes up to cut you off.", tick: 7, ghost: inky, blinky.y: 7, inky: [15, 11], inky.aim: [26, 7], inky.next: up}
  - {text: "Blinky is up, so the seesaw tips Inky down.", code: solution.js, tick: 7, ghost: inky, blinky.y: 1, inky.next: down}
mistakes:
  - code: up(1) down(1) right(8) down(3)
    when: {visits: [[7, 6]], tick: 2, blinky.next: down}
    say: Blinky still came down. On tick 2, Pac-Man has to be as high as the fork, in row 5.
  - code: up(2) stay(5) down(2) right(8) down(3)
    when: {all: [{tick: 2, blinky.next: up}, {tick: 7, inky.next: up}]}
    say: Blinky went up, but on tick 7 your pivot was high too, which lifted Inky's aim. Get back to row 7 sooner.
  - code: right(6) down(1) right(2) down(3)
    when: {tick: 7, pac.facing: down, inky.tie: true}
    say: That feint only moves Inky's aim to row 11, and up wins the tie. You need Blinky's help.
  - code: starter.js
    when: {outcome: caught, tick: 2, blinky.next: down}
    say: Blinky came down into your row, so Inky aimed along it too. Lure Blinky upwards first.
claims:
  - {code: starter.js, caughtBy: inky}
  - {code: example, tick: 2, blinky: [3, 5], blinky.next: down}
  - {tick: 4, pac.y: 7}
  - {tick: 7, pac.y: 7, blinky.y: 1, inky.aim: [20, 13]}
  - {code: right(1), world: {ghosts: [{name: blinky, x: 3, y: 4, heading: up}, {name: inky, x: 8, y: 11}]}, tick: 0, inky.aim: [15, 10]}
  # With Blinky left out, the same moves lose: it is his height that turns Inky.
  - {world: {ghosts: [{name: inky, x: 8, y: 11, heading: right}]}, caughtBy: inky}
teacher:
  aim: Plan a chain of cause and effect, moving one ghost in order to move another's aim.
  minutes: 12
  topics: [strategy, vectors, substitution]
  needs: [feint-pinky, inky-the-pincer]
  note: >-
    Only the y part of the formula matters here, so it becomes 14 − y. Every winning route sends Blinky up. A slower one then
    hides in the passage while Inky, whose aim is still too low, walks past.
