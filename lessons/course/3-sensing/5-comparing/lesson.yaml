title: Look before you cross
task: Fill the blank, so that Pac-Man hides until Blinky has gone past his door. Then he can dash to the dot.
world:
  maze: |
    #################
    #               #
    # ############# #
    # ############# #
    #               #
    #### ####### ####
    ####.####### ####
    #################
  pac: {x: 12, y: 6, facing: up}
  ghosts: [{name: blinky, x: 3, y: 1, heading: left}]
  schedule: []
hidden:
  - {ghosts: [{name: blinky, x: 9, y: 1, heading: left}]}
  - {ghosts: [{name: blinky, x: 12, y: 1, heading: left}]}
  - {ghosts: [{name: blinky, x: 15, y: 3, heading: up}]}
  - {ghosts: [{name: blinky, x: 7, y: 4, heading: right}]}
  - {ghosts: [{name: blinky, x: 2, y: 4, heading: right}]}
commands: [moves, pac, ghost, tick, time]
targets: false
budget: 1
goal:
  - {clear: true, text: Eat the dot}
  - free
stars:
  - no-bumps
  - {ticks: 29, text: "Waste no time: finish by tick 29"}
try: Find three different conditions that all work. Can you make one with `<`, one with `<=` and one with `!==`?
hints:
  - Blinky comes along the road from left to right, so his `x` is growing. Pac-Man's door is in column 12.
  - The condition says when to keep **waiting**. That is while Blinky's column is still small.
  - Write `ghost("blinky").x < 12` in the blank.
moments:
  - {text: "Blinky is in row 3, which is different from 4, so the loop keeps waiting.", tick: 4, blinky: [1, 3]}
  - {text: "Now he is in row 4. The condition is false, and the loop ends.", tick: 5, blinky: [1, 4]}
  - {text: "Here he goes, past the door in column 12.", tick: 16, blinky: [12, 4]}
mistakes:
  - code: while (ghost("blinky").x < 20) { stay(1) } up(2) left(8) down(2)
    when: {error: ticks}
    say: Your condition is always true, so Pac-Man waits for ever. Blinky's column goes from 1 to 15.
  - code: while (tick() < 16) { stay(1) } up(2) left(8) down(2)
    when: {caughtBy: blinky, not: {uses: ghost}}
    say: No fixed time is safe in every world. Watch `ghost("blinky").x` instead.
  - code: while (ghost("blinky").x > 12) { stay(1) } up(2) left(8) down(2)
    when: {caughtBy: blinky, hidden: false, all: [{tick: 1, pac: [12, 5]}]}
    say: Your condition was false from the start, so he did not wait at all. Make it true while Blinky is still on his way.
  - code: while (ghost("blinky").x < 8) { stay(1) } up(2) left(8) down(2)
    when: {caughtBy: blinky}
    say: He set off while Blinky was still coming. Keep waiting until Blinky gets to the door in column 12.
claims:
  - {code: example, output: He is on the road at tick 5}
  - {code: 'while (ghost("blinky").x <= 12) { stay(1) } up(2) left(8) down(2)', stars: 3}
  - {code: 'while (ghost("blinky").x !== 12) { stay(1) } up(2) left(8) down(2)', stars: 3}
  - {code: 'while (ghost("blinky").x < 15) { stay(1) } up(2) left(8) down(2)', stars: 2}
teacher:
  aim: Turn a number into a condition by comparing it, and wait for something to happen.
  minutes: 8
  topics: [comparisons, inequalities, sensors]
  needs: [while-loops, seconds-and-ticks]
  note: People say "wait until he has passed", but the loop needs the opposite, "wait while he has not". Have pupils say both aloud before they type.
