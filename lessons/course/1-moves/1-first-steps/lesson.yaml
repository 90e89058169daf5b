title: First steps
task: Change the **3** to a bigger number, then press **Run code**. Can you gobble all four ghosts?
world:
  maze: |
    ###############
    #  ...o.......#
    ##-############
    #HHH###########
    ###############
  pac: {x: 2, y: 1, facing: right}
  ghosts:
    - {name: blinky, x: 10, y: 1, heading: left}
    - {name: pinky, x: 11, y: 1, heading: left}
    - {name: inky, x: 12, y: 1, heading: left}
    - {name: clyde, x: 13, y: 1, heading: left}
  schedule: [0]
targets: false
routeHints: false
goal:
  - {energizers: 1, text: Eat the big dot, missing: The big dot is still there.}
  - {ghosts: 4, text: Eat all four ghosts, missing: Some ghosts got away.}
try: Change `right` to `left`. Can Pac-Man walk through a wall?
hints:
  - Click just after the `3` in your code. Rub it out with the Backspace key, and type a new number.
  - The ghosts run away when they turn blue. Chase them to the end of the corridor.
  - Write `right(11)`, then press **Run code**.
moments:
  - {text: "One bite of the energizer, and all four ghosts turn blue.", code: right(4), tick: 4, events: energizer, blinky.state: frightened, clyde.state: frightened}
mistakes:
  - {code: left(3), when: {pac.x: 1}, say: "Bonk! The food is the other way, so go `right`."}
  - {code: right(3), when: {eaten.dots: 1.., eaten.energizers: 0}, say: "Yum, your code works! Now make the number bigger, to reach the big dot."}
  - {code: right(4), when: {eaten.energizers: 1, eaten.ghosts: 0, outcome: finished}, say: "They have turned blue! Chase them with an even bigger number."}
  - {code: right(8), when: {eaten.ghosts: 1..3, outcome: finished}, say: "That is {{eaten.ghosts}} out of 4! Make the number bigger, to chase the rest."}
claims:
  - {code: example, eaten.dots: 3}
  - {code: right(100), passed: true, stars: 3, outcome: cleared}
  - {code: right(10), passed: true}
  - {code: right(9), passed: false}
teacher:
  aim: Run a program, change a number in it and see what the change does.
  minutes: 3
  topics: [commands, running code]
  note: >-
    No introduction is needed. Any big number works, so everybody wins in the first minute.
    Ask early finishers for the smallest number that catches all four ghosts. It is 10.
