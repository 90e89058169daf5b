title: Three thousand
task: Eat all four ghosts with the one energizer, for 3,000 points, without being caught.
world:
  maze: |
    #################
    #       .       #
    # ## ###-### ## #
    # ## #HHHHH# ## #
    # ## ####### ## #
    #               #
    #### ############
    ####          ###
    ############# ###
    #######o      ###
    #################
  pac: {x: 10, y: 9, facing: left}
  ghosts:
    - {name: blinky, x: 8, y: 1, heading: left}
    - {name: pinky, x: 8, y: 3, heading: up, release: 0.25}
    - {name: inky, x: 7, y: 3, heading: up, release: 0.5}
    - {name: clyde, x: 9, y: 3, heading: up, release: 0.75}
  schedule: [0]
goal:
  - ghosts: 4
  - score: 3000
  - free
stars:
  - ticks: 40
  - commands: 6
try: Bite one tick later than you did, or one tick sooner. Does waiting longer make the whole feast finish earlier or later? Why?
hints:
  - Run `left(2)` and `wait(8)`, and see on which tick Blinky gets you. You must bite just before that.
  - Count in ticks with `stay`, because whole seconds are too rough. After the bite, chase them back along the alley.
  - Start with `left(2)`, `stay(23)` and `left(1)`. Then go `right(6)`, `up(2)` and left until you have all four.
moments:
  - {text: All four are queuing in the alley., tick: 22, blinky.y: 7.., pinky.y: 7.., inky.y: 7.., clyde.y: 7..}
  - {text: "The fourth ghost is worth 1,600 points.", code: solution.js, tick: 40, score: 3050}
mistakes:
  - code: left(2) wait(6) left(1) right(6)
    when: {outcome: caught, eaten.energizers: 0}
    say: "{{caughtBy}} got you on tick {{ticks}}. Bite a little sooner."
  - code: left(3) right(6) up(2) left(9) up(2)
    when: {tick: energizer, time: ..4}
    say: You ate the energizer while the ghosts were still far away. Stop beside it and let them queue up.
  - code: left(2) wait(5) left(1) right(6) up(2) left(9) up(2)
    when: {unmet: ghosts, tick: energizer, time: ..5.75}
    say: You ate {{eaten.ghosts}} of the 4, but the back of the queue had too big a start. Wait a few ticks longer.
  - code: left(2) stay(23) left(1) right(6) up(2)
    when: {unmet: ghosts, tick: energizer, time: 6..}
    say: Well timed! Now keep chasing along the alley, without stopping, until you have all four.
claims:
  - {code: left(3) right(6) up(2) left(9) up(2), outcome: caught, eaten.ghosts: 0}
  - {all: [{tick: 26, score: 50}, {tick: 28, score: 250}, {tick: 34, score: 650}, {tick: 38, score: 1450}, {tick: 40, score: 3050}]}
  - {code: left(2) stay(21) left(1) right(6) up(2) left(9) up(1), passed: true, ticks: 42}
  - {code: left(2) wait(8), caughtBy: blinky, ticks: 26}
teacher:
  aim: Meet two timing limits at once, and add up a doubling sequence.
  minutes: 15
  topics: [strategy, doubling, timing]
  needs: [energizers]
  note: >-
    A bite on tick 24, 25 or 26 catches all four in the alley. Each tick of waiting brings the last ghost one step nearer, which saves two ticks of chasing.
    Ask why each prize is always 200 more than all the earlier ones together.
