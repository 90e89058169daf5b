title: Feint Pinky
task: Trick Pinky into turning up at the fork, then reach the flag without being caught.
world:
  maze: |
    ###################
    ####         ######
    #### ####### ######
    ####         ######
    ############ ######
    ############      #
    ############ ######
    #            ######
    ###################
  pac: {x: 2, y: 7, facing: right}
  ghosts: [{name: pinky, x: 17, y: 5, heading: left}]
  schedule: [0]
worlds:
  blinky: {ghosts: [{name: blinky, x: 17, y: 5, heading: left}]}
goal:
  - reach: [17, 5]
  - free
stars:
  - ticks: 18
  - commands: 5
try: Would your feint fool Blinky? Decide why or why not, then watch the last moment to see.
hints:
  - Count Pinky's steps to the fork. Which way should Pac-Man be facing on that tick?
  - Pinky chooses on tick 5, so your fifth move must be a bump upwards.
  - Split `right(10)` into `right(4)` and `right(6)`, and put `up(1)` between them.
moments:
  - {text: A bump swings Pinky's aim without moving Pac-Man., tick: 3, ghost: pinky, events: bump, pac: [4, 7], pinky.aim: [4, 11]}
  - {text: "With no feint, the aim is below the fork and Pinky comes down.", code: starter.js, tick: 5, ghost: pinky, pinky: [12, 5], pinky.next: down}
  - {text: Pinky falls for the feint., code: solution.js, tick: 5, ghost: pinky, pac.facing: up, pinky.next: up}
  - {text: Blinky does not care which way you face., code: up(8), world: blinky, tick: 5, ghost: blinky, pac.facing: up, blinky.next: down}
mistakes:
  - code: right(5) up(1) right(5) up(2) right(5)
    when: {all: [{tick: 5, pinky.next: down}, {tick: any, pac.facing: up, pac.x: ..11}]}
    say: Right idea, wrong tick. Pac-Man has to be facing up on tick 5, when Pinky is on the fork.
  - code: right(4) down(1) right(6) up(2) right(5)
    when: {tick: 5, pac.facing: down}
    say: Facing down puts the aim even further below the fork. Face the way that you want Pinky to go.
  - code: starter.js
    when: {tick: 5, pinky.next: down}
    say: On tick 5 Pinky's aim was in your own corridor, so Pinky came down. Swing the aim above the fork.
  - code: right(4) up(1) right(5) up(2) right(5)
    when: {tick: 5, pinky.next: up}
    say: The feint worked! Now hurry to the flag, and remember that a bump does not move you along.
claims:
  - {code: starter.js, caughtBy: pinky}
  - {code: example, tick: 2, pac: [4, 7], pinky.aim: [8, 7]}
  - {code: example, tick: 4, pinky.offset: [4, 0]}
  - {code: right(2) up(1), pac: [4, 7], pinky.aim: [4, 3]}
  - {world: blinky, caughtBy: blinky}
  - {code: up(5) right(10) up(2) right(5), passed: true}
teacher:
  aim: Change the direction vector alone, to move an aim to where Pac-Man cannot go.
  minutes: 10
  topics: [strategy, vectors, timing]
  needs: [lure-blinky, pinky-the-ambusher]
  note: No route wins without a bump. Compare the last lesson, which changed P, with this one, which changes only d.
