title: No turning back
kind: debug
task: This program runs away from Blinky, and it ends badly. Change it so that Pac-Man eats every dot without being caught.
world:
  maze: |
    #############
    #.......#####
    #.#####.#####
    #.#####.....#
    #.#########.#
    #...........#
    #############
  pac: {x: 5, y: 5, facing: right}
  ghosts: [{name: blinky, x: 3, y: 5, heading: left}]
  schedule: [0]
goal: [clear, free]
stars:
  - ticks: 27
  - commands: 7
try: Begin your working program with `wait(5)`. Is Pac-Man following Blinky now, or is Blinky following him? Does it matter?
hints:
  - This maze is one big loop. If you and Blinky go round it in opposite directions, what must happen?
  - Go the same way round as Blinky. He cannot turn to face you.
  - Start with `left(4)`, `up(4)` and `right(6)`, then carry on round the loop.
moments:
  - {text: "Blinky's aim is just behind him, but he has to go on.", tick: 0, ghost: blinky, blinky.aim: [5, 5], blinky.next: left, blinky.choices: 1}
  - {text: Running away only brings you face to face., code: starter.js, tick: 13, caughtBy: blinky}
mistakes:
  - code: starter.js
    when: {caughtBy: blinky, all: [{tick: 1, pac: [6, 5]}]}
    say: You went round the loop one way and Blinky went the other, so you had to meet. Try following him.
  - code: left(4) up(4) right(6) down(2) right(3) down(2) left(5)
    when: {bumps: 1..}
    say: Pac-Man bumped into a wall on the way round. Count that corridor again.
  - code: left(4) up(4) right(6) down(2) right(4) down(2)
    when: {outcome: finished, eaten.dots: 10..}
    say: Safe so far! Keep going until the last dot is gone.
claims:
  - {code: example, caughtBy: blinky, ticks: 26}
  - {tick: 0..26, blinky.gap: 2..4}
  - {code: left(1), world: {pac: {x: 4, y: 5}}, caughtBy: blinky, ticks: 1}
  - {code: wait(5) left(4) up(4) right(6) down(2) right(4) down(2) left(5), passed: true}
teacher:
  aim: Turn a limit in an opponent's rule into a plan.
  minutes: 6
  topics: [strategy, relative speed]
  needs: [first-escape, blinky-the-shadow]
  note: This chapter needs only the moves of chapter 1 and the rules of chapter 4. Ask why the two meet after 13 steps when Pac-Man runs away.
