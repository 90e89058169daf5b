# Each script command, described once. The editor's completion and hover help, the /reference page
# and docs/commands.md all come from here. A test runs each example on the classic maze and checks
# that it prints exactly what `prints` says. Text between backticks is code.

- name: left
  group: Move
  signature: left(n)
  summary: Move n tiles to the left, one tile a tick. Without n, move one tile.
  details: Against a wall Pac-Man turns and stays where he is, and the tick still passes.
  example: |
    left(4)
    print(pac().x)
  prints: ["9"]

- name: right
  group: Move
  signature: right(n)
  summary: Move n tiles to the right, one tile a tick. Without n, move one tile.
  example: |
    right(2)
    print(pac().x)
  prints: ["15"]

- name: up
  group: Move
  signature: up(n)
  summary: Move n tiles up, one tile a tick. Without n, move one tile.
  details: Going up makes y smaller, because y counts down from the top row.
  example: |
    left(1) up(3)
    print(pac().y)
  prints: ["20"]

- name: down
  group: Move
  signature: down(n)
  summary: Move n tiles down, one tile a tick. Without n, move one tile.
  example: |
    left(4) down(3)
    print(pac().y)
  prints: ["26"]

- name: go
  group: Move
  signature: go(direction, n)
  summary: Move n tiles in a direction, which can come from a variable. Without n, move one tile.
  details: A direction is `"up"`, `"left"`, `"down"` or `"right"`. `"stay"` stands still.
  example: |
    for (const way of ["left", "down"]) go(way, 4)
    print(pac().x, pac().y)
  prints: ["9 26"]

- name: wait
  group: Move
  signature: wait(seconds)
  summary: Stand still for some seconds while the ghosts keep moving.
  details: The time is rounded up to whole ticks. Under the Classroom rules a second is 4 ticks.
  example: |
    wait(2)
    print(tick())
  prints: ["8"]

- name: stay
  group: Move
  signature: stay(ticks)
  summary: Stand still for some ticks. Without a number, stand still for one tick.
  example: |
    stay(2)
    print(time())
  prints: ["0.5"]

- name: pac
  group: Sense
  signature: pac()
  summary: Where Pac-Man is now and which way he faces.
  details: The result has `x`, `y` and `facing`. It does not change when he moves, so ask again.
  example: |
    print(pac())
  prints: ['{x: 13, y: 23, facing: "left"}']

- name: ghost
  group: Sense
  signature: ghost(name)
  summary: 'One ghost as it is now: "blinky", "pinky", "inky" or "clyde".'
  details: >-
    The result has `name`, `x`, `y`, `state` (`"waiting"`, `"leaving"`, `"roaming"`, `"frightened"`
    or `"eaten"`), `next` (the direction of its next step), `aim` (the tile it wants when it
    chases) and `target` (the tile it steers for now). `aim` and `target` are `[x, y]`, and
    `aim.x` works too. `next` and `target` can be `null`.
  example: |
    const pinky = ghost("pinky")
    print(pinky.state, pinky.aim)
  prints: ["leaving [9, 23]"]

- name: ghosts
  group: Sense
  signature: ghosts()
  summary: A list of all the ghosts in this world, each as ghost(name) gives it.
  example: |
    for (const g of ghosts()) print(g.name, g.x, g.y)
  prints: ["blinky 13 11", "pinky 13 14", "inky 11 14", "clyde 15 14"]

- name: can_go
  group: Sense
  signature: can_go(direction, from)
  summary: True if no wall stops Pac-Man going that way. Give a place to ask about another tile.
  details: >-
    A place is `{x: 3, y: 5}` or `[3, 5]`. Pac-Man, a ghost and a dot are places too.
  example: |
    while (can_go("left")) left()
    print(pac().x, can_go("up", [6, 23]))
  prints: ["6 true"]

- name: tile
  group: Sense
  signature: tile(x, y)
  summary: 'What is on a tile: "wall", "dot", "energizer", "floor", "door" or "house".'
  details: You can give a place instead of x and y. Outside the maze everything is `"wall"`.
  example: |
    print(tile(0, 0), tile(1, 1), tile(pac()))
  prints: ["wall dot floor"]

- name: dots
  group: Sense
  signature: dots()
  summary: A list of the places of all the food that is left, energizers included.
  details: The list goes row by row from the top left. Each place has `x` and `y`.
  example: |
    print(dots().length, dots()[0])
  prints: ["244 {x: 1, y: 1}"]

- name: fruit
  group: Sense
  signature: fruit()
  summary: The fruit that is in the maze now, or null if there is none.
  details: A fruit has `name`, `x`, `y` and `points`. The Classroom rules have no fruit.
  example: |
    if (fruit()) go(towards(fruit()))
    else print("no fruit yet")
  prints: ["no fruit yet"]

- name: mode
  group: Clock and score
  signature: mode()
  summary: 'What the ghosts are doing now: "scatter" or "chase".'
  details: The mode does not change during a fright. A ghost's `state` says if it is frightened.
  example: |
    while (mode() === "scatter") stay()
    print(time())
  prints: ["7"]

- name: time
  group: Clock and score
  signature: time()
  summary: The seconds that have passed in the game.
  example: |
    left(6)
    print(time())
  prints: ["1.5"]

- name: tick
  group: Clock and score
  signature: tick()
  summary: The ticks that have passed in the game. Every step takes one tick.
  example: |
    left(6)
    print(tick())
  prints: ["6"]

- name: score
  group: Clock and score
  signature: score()
  summary: The points so far. A dot is worth 10 and an energizer 50.
  example: |
    left(3)
    print(score())
  prints: ["30"]

- name: level
  group: Clock and score
  signature: level()
  summary: The level being played. Under the Classroom rules it is always 1.
  example: |
    pac_game({rules: "arcade", level: 5})
    print(level())
  prints: ["5"]

- name: lives
  group: Clock and score
  signature: lives()
  summary: The lives left, counting this one. Under the Classroom rules there is only 1.
  example: |
    pac_game({rules: "arcade"})
    print(lives())
  prints: ["3"]

- name: steps
  group: Plan
  signature: steps(a, b)
  summary: How many steps the shortest way through the maze takes from place a to place b.
  details: >-
    With one place, it counts from Pac-Man. It uses tunnels and ignores ghosts. If Pac-Man could
    not walk there, the result is `Infinity`.
  example: |
    print(steps(pac(), [12, 20]))
  prints: ["4"]

- name: towards
  group: Plan
  signature: towards(place, from)
  summary: The direction of Pac-Man's first step on a shortest way to a place.
  details: >-
    Give a second place to start from there instead. Ties go up, left, down, right. The result is
    `null` if he is already there or cannot get there.
  example: |
    const goal = {x: 12, y: 20}
    while (steps(goal) > 0) go(towards(goal))
    print(tick())
  prints: ["4"]

- name: look_ahead
  group: Plan
  signature: look_ahead(moves)
  summary: See what a list of moves would lead to, without playing them.
  details: >-
    Each move is a direction or `"stay"`, and takes one tick. The result has `outcome` (`"caught"`
    or `"cleared"` if the game would end, otherwise `"finished"`), `caught` (true if Pac-Man would
    lose a life), `pac`, `ghosts`, `mode`, `time`, `tick`, `score`, `level`, `lives` and
    `dots_left`.
  example: |
    const future = look_ahead(["left", "left", "left"])
    print(future.caught, future.score, score())
  prints: ["false 30 0"]

- name: pac_game
  group: Make your own
  signature: pac_game(world)
  summary: Start the game. You can leave it out, or in the playground use it to choose a world.
  details: >-
    It comes before the first move. A world can set `rules`, `maze`, `pac`, `ghosts`, `schedule`,
    `seed` and `minSeconds`, and under the Arcade and Sequel rules `level`, `levels`, `lives` and
    `killScreen`.
  example: |
    pac_game({maze: ["#####", "# ..#", "#####"], pac: {x: 1, y: 1}})
    print(dots().length)
  prints: ["2"]

- name: ghost_brain
  group: Make your own
  signature: ghost_brain(name, fn)
  summary: Give a ghost your own rule. On every tick your function returns the place it aims at.
  details: >-
    The function gets the state of the game, with `me` (this ghost), `pac`, `ghosts`, `mode`,
    `time`, `tick`, `score`, `level`, `lives` and `dots_left`. It can use sensors but cannot move
    Pac-Man. The ghost follows its aim in chase mode, and still goes to its corner in scatter.
    `look_ahead` also calls the function, for the ticks that it tries out.
  example: |
    ghost_brain("blinky", (state) => {
      return {x: state.pac.x + 2, y: state.pac.y}
    })
    print(ghost("blinky").aim)
  prints: ["[15, 23]"]

- name: print
  group: Show
  signature: print(...values)
  summary: Write values on one line of the output. console.log does the same.
  example: |
    print("Route:", ["left", "up"], 2 + 3)
  prints: ['Route: ["left", "up"] 5']

- name: mark
  group: Show
  signature: mark(x, y, colour)
  summary: Put a coloured mark on a tile, to see what your code is thinking.
  details: >-
    You can give a place instead of x and y. The colour is a name such as `"red"`, or a code such
    as `"#ff8800"`. Without one the mark is yellow.
  example: |
    mark(12, 20, "green")
    mark(ghost("pinky").aim, "pink")

- name: answer
  group: Show
  signature: answer(value)
  summary: Hand in your answer to a lesson's question. The last answer counts.
  details: An answer can be a number, some text, `true` or `false`, a place or a list.
  example: |
    answer(3 * 3 + 4 * 4)
