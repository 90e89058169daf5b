title: One program, any maze
task: The rule for facing up is done. Fill in the other three, in the order of his right, straight on, his left and back.
world:
  maze: |
    #############
    # ..........#
    ###.#####.#.#
    #...#...#.#.#
    #.###.#.#.###
    #.....#.#...#
    #.#####.###.#
    #...#...#...#
    #############
  pac: {x: 1, y: 1, facing: right}
hidden:
  - {count: 6, maze: {style: labyrinth, width: 11..21, height: 9..15}}
commands: [moves, pac, can_go, mark]
budget: 2
goal: [clear, no-bumps]
try: Change all four rules so that he keeps his **left** hand on the wall. Does he still eat every dot? Which hand is quicker here?
hints:
  - Draw an arrow for the way that he faces, and turn the paper until it points away from you. Where is your right hand now?
  - Facing right, his right hand points down. So that rule is `tryWays("down", "right", "up", "left")`.
  - Facing down, use `"left", "down", "right", "up"`. Facing left, use `"up", "left", "down", "right"`.
moments:
  - {text: "The way ahead is open, but he turns to his right, to keep his hand on the wall.", tick: 3, pac: [3, 2]}
  - {text: "A dead end. Only the last choice is open, so he goes back.", code: solution.js, tick: 13, pac: [2, 7], pac.facing: left}
mistakes:
  - code: screen-right.js
    when: {error: ticks, code: 'facing==="right"){tryWays("right"'}
    say: Facing right, his own right hand points down the screen. That way must come first, before going straight on.
  - code: wrong-hand.js
    when: {error: ticks, code: 'facing==="down"){tryWays("right"'}
    say: Facing down, everything is mirrored. His right hand points to the left of the screen.
  - code: back-too-soon.js
    when: {error: ticks}
    say: He lost the wall, and goes round the same tiles for ever. Find his first wrong turn, and check the rule for the way he was facing.
  - code: three-ways.js
    when: {bumps: 1..}
    say: He walked into a wall. Each rule needs all four directions, once each.
claims:
  - {code: example, pac: [3, 3], bumps: 0}
  - {code: left-hand.js, passed: true}
teacher:
  aim: Turn a rule of thumb into an algorithm that solves a whole family of mazes.
  minutes: 12
  topics: [algorithms, relative directions, generalising]
  needs: [else-if, parameters]
  note: Walk the rule round the desks, with a hand on their edges. Then try it round a single desk, to see why it fails where there are loops. Chapter 7 solves those mazes.
