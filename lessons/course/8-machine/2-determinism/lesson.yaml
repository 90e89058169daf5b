title: The same every time
task: Where will Blinky be on tick 1,000,000? Measure his lap, skip the whole laps, and `answer`. The hidden pens have other laps.
world:
  maze: |
    #####################
    #####        #      #
    #   # ###### # #### #
    #   # ######   #    #
    #   # ###### ### ####
    #####        ###    #
    #####################
  pac: {x: 2, y: 3, facing: right}
  ghosts: [{name: blinky, x: 19, y: 5, heading: left}]
  schedule: [0]
hidden:
  - maze: |
      ###############
      #####     #####
      #   # ###     #
      #   # ### ### #
      #####     ### #
      ###############
    ghosts: [{name: blinky, x: 13, y: 4, heading: up}]
  - maze: |
      ################
      #####          #
      #   ############
      #   ############
      ################
    ghosts: [{name: blinky, x: 6, y: 1, heading: right}]
  - maze: |
      ##############
      #####    #####
      #   # ## ### #
      #   # ##     #
      ##### ########
      ##############
    ghosts: [{name: blinky, x: 12, y: 2, heading: down}]
commands: [stay, wait, tick, ghost, ghosts, mark]
budget: 1
goal:
  - {answer: key.js, part: lap, text: Count the ticks in one lap}
  - {answer: key.js, part: place, text: "Find Blinky's tile on tick 1,000,000"}
stars:
  - ticks: 90
  - statements: 14
try: Change the million to 200. Then check your fortune-telling the slow way, with a program that is only `stay(200)`.
hints:
  - "Take one step first, or the snapshots match at once. Then keep stepping and counting `while (snapshot() !== first)`."
  - Some ticks have gone already, so `1000000 - tick()` are left. And in a dead end, Blinky crosses a tile twice in one lap. What is missing from the snapshot?
  - 'Add `+ "," + g.next` to the snapshot. Count with `while (snapshot() !== first) { stay(); lap = lap + 1 }`, then `stay((1000000 - tick()) % lap)`.'
moments:
  - {text: "On the way in, no state has come twice yet.", tick: 10, ghost: blinky, blinky: [19, 1]}
  - {text: "The same tile and the same direction as on tick 40. The future will be the same too.", tick: 62, ghost: blinky, blinky: [12, 4], blinky.next: up}
mistakes:
  - code: stay(1000000)
    when: {error: ticks, not: {uses: while-loop}}
    say: That is too long to wait. Skip the whole laps, and stay only for the remainder.
  - code: starter.js
    when: {answer.lap: 0..1}
    say: Nobody runs a lap that fast. Take a tick, then keep counting ticks until the snapshot matches `first` again.
  - code: tile-only.js
    when: {hidden: true, uses: while-loop, not: {uses: next}}
    say: Here Blinky comes back to a tile facing the other way, which is a different state. Put `g.next` in the snapshot.
  - code: from-zero.js
    when: {hidden: false, answer.lap: 22, code: "1000000%"}
    say: Your lap is right, but the clock is not at 0 any more. Find the remainder of `1000000 - tick()`.
  - code: one-short.js
    when: {hidden: false, any: [{answer.lap: 21}, {answer.lap: 23}]}
    say: A lap of {{answer.lap}} is one tick out. Count every `stay()` after the first snapshot exactly once.
claims:
  - {code: example, output: "3", all: [{tick: 40, blinky: [12, 4], blinky.next: up}]}
  - {answer.lap: 22, answer.place: [7, 5]}
  - {code: stay(320), all: [{tick: 56, blinky: [7, 5]}, {tick: 320, blinky: [7, 5]}]}
teacher:
  aim: Explain determinism in terms of state, find a cycle, and use a remainder to predict the far future.
  minutes: 20
  topics: [determinism, state, cycles, remainders]
  needs: [eyes-closed, while-loops, flood-fill]
  note: >-
    Warm up with the calendar: what day of the week is it in 700 days, and in 703? Ask why a state must come round again
    (there are more ticks than states). Two hidden pens have dead ends, which catch a snapshot without the direction.
