title: The mystery ghost
task: Work out the mystery rule by experiment. Then delete your moves, and write a brain that turns just as the mystery ghost does.
world:
  maze: |
    ###################
    #                 #
    # # # # # # # # # #
    #                 #
    # # # # # # # # # #
    #                 #
    # # # # # # # # # #
    #                 #
    # # # # # # # # # #
    #                 #
    # # # # # # # # # #
    #                 #
    ###################
  pac: {x: 3, y: 3, facing: right}
  ghosts: [{name: clyde, x: 9, y: 11, heading: right}]
  schedule: [0]
  minSeconds: 8
steer: clyde
secret: {clyde: solution.js}
commands: [moves, pac, ghost, mark]
hidden: {count: 10, pac: random}
goal:
  - mimic: clyde
stars:
  - statements: 8
  - statements: 5
try: Is there a place where Pac-Man can stand so that the mystery ghost circles right next to him? Use your rule to find it, then test it.
hints:
  - Wait on (3, 3), (5, 3), (7, 3) and (3, 5). Each time, note the bottom right corner of Clyde's loop.
  - When Pac-Man goes right, the aim goes left, like a reflection. Add his $x$ to the aim's $x$ in each row of your table. Then compare the two $y$ numbers.
  - "The two $x$ numbers always add up to 18, and the aim is 2 rows lower. Return `{x: 18 - state.pac.x, y: state.pac.y + 2}`."
moments:
  - {text: Clyde is on his aim. Step on and watch him loop back to it., tick: 12, pac: [3, 3], clyde: [15, 5]}
  - {text: "Pac-Man has moved right, and Clyde's loop has moved too.", tick: 54, pac: [5, 3], clyde.x: 11..15}
mistakes:
  - code: starter.js
    when: {not: {uses: ghost_brain}}
    say: That was an experiment, so nothing is wrong. With Pac-Man on {{pac}}, where was the bottom right corner of Clyde's loop?
  - code: |
      function brain(state) { return {x: state.pac.x + 12, y: state.pac.y + 2} }
      ghost_brain("clyde", brain)
    when: {hidden: true, clyde.offset: [12, 2]}
    say: Adding 12 fits the first experiment only. Move Pac-Man to the right, and see which way the loop goes.
  - code: |
      function brain(state) { return {x: 15, y: 5} }
      ghost_brain("clyde", brain)
    when: {hidden: true}
    say: Your rule fits when Pac-Man is on (3, 3), but not everywhere. Do more experiments, changing one thing at a time.
  - code: |
      function brain(state) { return {x: 18 - state.pac.x, y: state.pac.y} }
      ghost_brain("clyde", brain)
    when: {tick: 0, pac: [3, 3], clyde.aim: [15, 3]}
    say: Your x fits. For y, look again at the bottom row of the mystery ghost's loop.
claims:
  - {code: wait(10), all: [{tick: 12, clyde: [15, 5]}, {tick: 20, clyde: [15, 5]}, {tick: 28, clyde: [15, 5]}]}
  - {code: wait(10), tick: 12.., clyde.x: 13..15, clyde.y: 3..5}
  - {code: right(2) wait(10), tick: 24.., clyde.x: 11..13, clyde.y: 3..5}
  - {code: right(4) wait(10), tick: 24.., clyde.x: 9..11, clyde.y: 3..5, outcome: finished}
  - {code: down(2) wait(10), tick: 24.., clyde.x: 13..15, clyde.y: 5..7}
  - {code: example, outcome: finished}
  - code: |
      function brain(state) { return {x: 17 - state.pac.x, y: state.pac.y + 2} }
      ghost_brain("clyde", brain)
    passed: false
  - code: |
      function brain(state) { return {x: 18 - state.pac.x, y: state.pac.y + 1} }
      ghost_brain("clyde", brain)
    passed: false
teacher:
  aim: Deduce a hidden function from controlled experiments, then test the guess.
  minutes: 20
  topics: [scientific method, reflection, functions]
  needs: [write-clyde]
  note: >-
    Pairs work well, with one running experiments and one keeping the table. The rule is a reflection in the line x = 9
    followed by a shift of 2 down. The loop is easiest to read when Pac-Man waits on a crossroads away from the edges.
