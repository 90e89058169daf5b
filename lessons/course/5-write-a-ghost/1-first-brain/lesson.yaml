title: Your first brain
kind: blank
task: Watch the example to see where Pac-Man naps. Then fill the blanks so that Blinky catches him there within 6 seconds.
world:
  maze: |
    ###############
    #             #
    # ### ### ### #
    # ### ### ### #
    #             #
    # ### ### ### #
    # ### ### ### #
    # ### ### ### #
    ###############
  pac: {x: 9, y: 4, facing: right}
  ghosts: [{name: blinky, x: 1, y: 1, heading: right}]
  schedule: [0]
steer: blinky
pilot: right(4) down(3) wait(5)
goal:
  - {uses: ghost_brain, text: Give Blinky your brain}
  - {catch: 6, by: blinky}
stars:
  - {catch: 4.5}
  - statements: 3
try: An aim does not have to be in the maze. Does Blinky still find Pac-Man if he aims at (20, 7)? What about (13, 20)?
hints:
  - Play the example to the end, and read Pac-Man's coordinates. The first two blanks are his $x$ and $y$.
  - He naps on (13, 7). The last blank is the name of your function.
  - 'Write `return {x: 13, y: 7}` and `ghost_brain("blinky", brain)`.'
moments:
  - {text: Pac-Man lies down for his nap., tick: 7, pac: [13, 7]}
  - {text: "Blinky steers for the tile that the brain returned, wherever Pac-Man is.", tick: 4, ghost: blinky, blinky.aim: [1, 7], blinky.next: down}
mistakes:
  - code: 'function brain() { return {x: 13, y: 7} } ghost_brain("blinky", "brain")'
    when: {error: argument, code: '"brain"'}
    say: Quote marks make it just a word. Write `brain` without them, to hand over the function itself.
  - code: |
      function brain() { return {x: 13, y: 7} }
      ghost_brain("blinky", brain())
    when: {not: {error: none}, code: "brain())"}
    say: With brackets, you call the function yourself. Hand it over by its name alone, with no () after it.
  - code: |
      function brain() { return {x: 7, y: 13} }
      ghost_brain("blinky", brain)
    when: {blinky.aim: [7, 13]}
    say: Your x and y have swapped places. x counts across, and y counts down.
  - code: |
      function brain() { return {x: 9, y: 4} }
      ghost_brain("blinky", brain)
    when: {blinky.aim: [9, 4]}
    say: That is where Pac-Man starts, but he does not stay there. Aim at the tile where he stops.
claims:
  - {code: example, outcome: finished, pac: [13, 7]}
teacher:
  aim: Return an object from a function, and pass that function to other code.
  minutes: 10
  topics: [return, objects, functions as values]
  needs: [parameters, where-am-i, blinky-the-shadow]
  note: The difference between brain and brain() is the hard part. One is a recipe, and the other is the cake.
