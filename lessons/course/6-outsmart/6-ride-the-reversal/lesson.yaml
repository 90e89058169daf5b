title: Ride the reversal
task: Work out how many ticks to wait, so that Pac-Man follows Blinky to the flag without being caught.
world:
  maze: |
    ##############
    #            #
    ############ #
    #            #
    # ############
    #            #
    ##############
  pac: {x: 1, y: 1, facing: right}
  ghosts: [{name: blinky, x: 12, y: 5, heading: left}]
goal:
  - reach: [9, 5]
  - free
stars:
  - ticks: 56
  - ticks: 55
try: More than one number works. Find the smallest and the biggest, and watch what goes wrong just outside them.
hints:
  - Blinky is on (10, 1) on tick 28. Which is the closest tile that leaves one empty tile between you?
  - That tile is (8, 1), which is 7 steps from the start. Waiting and walking must add up to 28 ticks.
  - Write `stay(21)`, because $21 + 7 = 28$.
moments:
  - {text: "Tick 28: the mode changes and Blinky has to turn back.", tick: 28, ghost: blinky, mode: chase, blinky: [10, 1], blinky.reverses: true}
  - {text: The dead end turns him round again., code: wait(16), tick: 56, ghost: blinky, blinky: [12, 5], blinky.reverses: true}
mistakes:
  - code: stay(7) right(11) down(2) left(11) down(2) right(8)
    when: {caughtBy: blinky, ticks: ..28}
    say: You met Blinky on tick {{ticks}}, before he could turn back. Wait longer, and remember that stay counts ticks.
  - code: stay(20) right(11) down(2) left(11) down(2) right(8)
    when: {caughtBy: blinky, ticks: 29}
    say: One tick too soon! Pac-Man moves first, so he stepped on Blinky just as Blinky turned.
  - code: stay(28) right(11) down(2) left(11) down(2) right(8)
    when: {caughtBy: blinky, ticks: 56..}
    say: You were so far behind that Blinky came back from the dead end. Set off before he turns.
claims:
  - {code: right(11) down(2) left(11) down(2) right(8), caughtBy: blinky}
  - {code: example, tick: 0..27, mode: scatter}
  - {tick: 28, pac: [8, 1]}
  - {code: stay(24) right(11) down(2) left(11) down(2) right(8), passed: true}
  - {code: stay(25) right(11) down(2) left(11) down(2) right(8), caughtBy: blinky}
  - {world: {schedule: [0]}, caughtBy: blinky}
teacher:
  aim: Work backwards from a timed event to a starting time.
  minutes: 10
  topics: [strategy, timing, working backwards]
  needs: [no-turning-back, scatter-and-chase]
  note: Waits of 21 to 24 ticks work. A graph of distance against time for both characters shows why the window closes at each end.
