title: Seconds and ticks
kind: debug
task: The route is right, but the timing is wrong. Add a line at the top, so that Pac-Man lets Blinky go by before he crosses.
world:
  maze: |
    ###############
    #######       #
    ####### ##### #
    # ......##### #
    #######.##### #
    #######.....  #
    ###########.###
    ###########.###
    ###############
  pac: {x: 1, y: 3, facing: right}
  ghosts: [{name: blinky, x: 12, y: 1, heading: right}]
  schedule: []
targets: false
goal: [clear, free]
stars:
  - {ticks: 26, text: Finish by 6.5 seconds}
  - {ticks: 23, text: Finish by tick 23}
try: What happens if Pac-Man waits too long? Try `wait(4)`. How many seconds does Blinky take for one lap?
hints:
  - Watch the example. Blinky passes the end of Pac-Man's corridor on tick 13.
  - Pac-Man takes 6 ticks to get there. Two seconds of waiting is not quite enough, so try three.
  - "`wait(3)` is safe, and lasts 12 ticks. For the last star, start with `stay(9)` instead."
moments:
  - {text: "Four steps, four ticks, one second.", tick: 4, time: 1, pac: [5, 3]}
  - {text: "On tick 13, Blinky goes past the end of the corridor.", tick: 13, blinky: [7, 3]}
mistakes:
  - code: right(6) down(2) right(4) down(2)
    when: {caughtBy: blinky, not: {any: [{uses: wait}, {uses: stay}]}}
    say: Pac-Man set off at once and met Blinky on tick {{ticks}}. Put a `wait` or a `stay` before the first move.
  - code: stay(3) right(6) down(2) right(4) down(2)
    when: {caughtBy: blinky, ticks: ..14, uses: stay, not: {uses: wait}}
    say: He set off too soon. Remember that `stay` counts ticks, and it takes 4 of them to make a second.
  - code: wait(2) right(6) down(2) right(4) down(2)
    when: {caughtBy: blinky, ticks: ..14}
    say: Blinky had not gone by yet. Wait a little longer, while Pac-Man is still safe in his corridor.
  - code: wait(9) right(6) down(2) right(4) down(2)
    when: {caughtBy: blinky, code: wait(9)}
    say: That was 9 seconds, which is 36 ticks, so Blinky came round again. To count in ticks, use `stay`.
  - code: wait(4) right(6) down(2) right(4) down(2)
    when: {caughtBy: blinky, ticks: 15..}
    say: He took so long that Blinky came round again. Set off sooner.
claims:
  - {code: example, ticks: 14, seconds: 3.5}
  - {code: wait(3) right(6) down(2) right(4) down(2), passed: true, stars: 2}
  - {code: stay(8) right(6) down(2) right(4) down(2), caughtBy: blinky}
  - {code: right(5) wait(2.25) right(1) down(2) right(4) down(2), stars: 3}
  - {code: wait(5), blinky: [12, 1]}
teacher:
  aim: Convert between seconds and ticks, and use a pause to time a move.
  minutes: 8
  topics: [time, rates, converting units]
  needs: [turning-corners]
  note: A pause of 9 to 14 ticks works, and so does the same gap in each later lap of 20 ticks. Ask for 9 ticks in seconds, then try wait(2.25).
