title: Pinky, the ambusher
task: Steer **Pinky's aim** by moving Pac-Man. Make it touch (12, 7), then finish with it resting on (5, 2).
world:
  maze: |
    #################
    #         ###   #
    # ### ### ### # #
    # ### ### ###   #
    #         #######
    # ### ### #######
    # ### ### #######
    #         #######
    #################
  pac: {x: 1, y: 1, facing: right}
  ghosts: [{name: pinky, x: 13, y: 1, heading: right}]
  schedule: [0]
commands: [moves, mark]
goal:
  - when: {tick: any, pinky.aim: [12, 7]}
    text: Pinky's aim touches (12, 7)
    missing: Pinky's aim never touched (12, 7). Where must Pac-Man be, for that tile to be 4 ahead of him?
  - when: {pinky.aim: [5, 2]}
    text: Pinky's aim finishes on (5, 2)
    missing: Pinky's aim finished on {{pinky.aim}}, not on (5, 2).
stars:
  - no-bumps
  - ticks: 17
try: Can you push Pinky's aim off the top of the maze? What is the smallest $y$ that you can give it?
hints:
  - Work backwards. Start on a painted tile and count 4 tiles in a straight line to somewhere Pac-Man can stand.
  - He needs to be on (8, 7) facing right, and to finish on (5, 6) facing up. He faces the way of his last step.
  - After `down(6)`, write `right(7)` and `left(3)`. One more step, upwards, does it.
moments:
  - {text: "Facing right, the aim is P + (4, 0).", tick: 2, ghost: pinky, pac: [3, 1], pinky.aim: [7, 1]}
  - {text: One step down swings the whole arrow round., tick: 5, ghost: pinky, pac: [5, 2], pinky.offset: [0, 4]}
mistakes:
  - code: down(6) right(8) up(6) left(4) down(1)
    when: {pac: [5, 2]}
    say: Pac-Man is on (5, 2), but it is Pinky's aim that has to be there. Stop 4 tiles away, facing that tile.
  - code: down(6) right(8) up(3) left(4) down(2)
    when: {pac: [5, 6], pac.facing: down}
    say: Right tile, wrong way round! Facing down puts the aim on {{pinky.aim}}, so arrive from below instead.
  - code: down(6) right(7) left(3) up(2)
    when: {pac.x: 5, pac.facing: up, pinky.offset: [0, -4], not: {pac.y: 6}}
    say: "From {{pac}}, facing up, the aim is {{pinky.aim}}. Which y gives 2 when you take 4 away?"
claims:
  - {code: example, tick: 6, pac: [5, 3], pinky.aim: [5, 7]}
  - {tick: 13, pac: [8, 7], pinky.aim: [12, 7]}
  - {tick: 14, pinky.offset: [-4, 0]}
  - {pac: [5, 6], pinky.offset: [0, -4]}
  - {code: down(1) up(1), pinky.aim: [1, -3]}
  - {code: stay(2), pinky: [13, 3]}
teacher:
  aim: Add a multiple of a direction vector to a point, and work backwards from the result.
  minutes: 12
  topics: [vectors, scalar multiples, negative numbers]
  needs: [blinky-the-shadow]
  note: >-
    The task solves P + 4d = aim for P and d. There are other answers for (5, 2), in which Pac-Man turns to face a wall.
    The smallest y that the aim can have here is −3.
