title: This way or that
kind: write
task: Get Pac-Man down any wobbly staircase with no bumps. Inside the loop, write an `if` and `else` that choose one step.
world:
  maze: |
    ##################
    # ...#############
    ####...###########
    ######.###########
    ######.###########
    ######......######
    ###########...####
    #############.####
    #############....#
    ################.#
    ################.#
    ##################
  pac: {x: 1, y: 1, facing: right}
hidden:
  - {count: 5, maze: {style: stairs, width: 11..21, height: 8..14}}
commands: [moves, pac, can_go]
budget: 1
goal:
  - clear
  - no-bumps
  - uses: condition
stars:
  - {commands: 3, text: Ask only one question for each step}
try: Turn it round, so that your `if` asks about going down. What must go in the `else` now?
hints:
  - On these stairs, there are only two ways to go. If one is blocked, the other must be open.
  - Ask whether he can go right. If he can, take one step right. Otherwise, take one step down.
  - 'Inside the loop, write `if (can_go("right")) { right(1) } else { down(1) }`.'
moments:
  - {text: "The way is open, so the `if` part runs.", tick: 1, pac: [2, 1]}
  - {text: "A wall! The `if` part is skipped, and the `else` part runs.", tick: 4, pac: [3, 1], pac.facing: left}
mistakes:
  - code: while (true) { if (can_go("right")) { right(1) } }
    when: {error: statements}
    say: The loop goes round and round, but Pac-Man has no step to take. Tell him what to do when he can go right, and what `else` to do.
  - code: while (true) { if (can_go("right")) { right(1) } else { left(1) } }
    when: {error: ticks}
    say: He never gets to the bottom. When the way right is blocked, the stairs go down.
  - code: while (true) { right(1) down(1) }
    when: {bumps: 1.., not: {uses: condition}}
    say: The stairs are uneven, so fixed moves bump. Use `if` and `can_go` to look before each step.
  - code: while (true) { if (can_go("right")) { right(1) } down(1) }
    when: {bumps: 1.., not: {code: else}}
    say: That last move happens every time, even into a wall. Put it in an `else`, so that it happens only when the `if` does not.
  - code: while (true) { if (can_go("right")) { right(2) } else { down(2) } }
    when: {bumps: 1.., code: else}
    say: "`can_go` looks only one tile ahead. Take just one step, and let the loop ask again."
claims:
  - {code: example, bumps: 0, pac.y: 1}
  - {code: 'while (true) { if (can_go("right")) { right(1) } if (can_go("down")) { down(1) } }', passed: true, stars: 2}
teacher:
  aim: Choose between two actions with if and else.
  minutes: 7
  topics: [conditions, else, endless loops]
  needs: [first-if]
  note: Look, choose, act and repeat is the loop inside nearly every robot. Two separate ifs also pass, so ask why the second question is not needed.
