title: And, or, not
kind: answer
task: Fill each blank with a condition made from `above` and `below`, to match the comment over it.
world:
  maze: |
    ###################
    ### # ### ## ### ##
    ### # ### ## ### ##
    #                 #
    ##### # #### # ####
    ##### # #### # ####
    ###################
  pac: {x: 1, y: 3, facing: right}
hidden:
  - maze: |
      #############
      ## # #### # #
      ## # #### # #
      #           #
      ## # # ## ###
      ## # # ## ###
      #############
  - maze: |
      #######################
      ######### ### ## ######
      ######### ### ## ######
      #                     #
      ### # ##### # ####### #
      ### # ##### # ####### #
      #######################
commands: [moves, pac, can_go, mark]
budget: 1
goal:
  - {answer: solution.js, part: cold, text: "Count the cold tiles: gaps above and below"}
  - {answer: solution.js, part: draughty, text: "Count the draughty tiles: a gap above or below"}
  - {answer: solution.js, part: snug, text: "Count the snug tiles: no gap above, no gap below"}
try: Snug is the opposite of draughty. Try `!(above || below)` for the last condition. Why does it count the same tiles?
hints:
  - Read each comment aloud, and swap the words AND, OR and NOT for their signs.
  - The first blank is `above && below`. For the last, `!above` means that there is no gap above.
  - The blanks are `above && below`, `above || below` and `!above && !below`.
moments:
  - {text: "One gap. `above || below` is true here, but `above && below` is false.", tick: 2, pac: [3, 3]}
  - {text: "Two gaps. Now both conditions are true, so this tile is cold and draughty.", code: right(4), tick: 4, pac: [5, 3]}
mistakes:
  - code: or-for-and.js
    when: {hidden: false, answer.cold: 7}
    say: That counts a tile with just one gap as cold. To ask for both, use `&&`.
  - code: only-one.js
    when: {hidden: false, any: [{answer.draughty: 2}, {answer.draughty: 4..5}]}
    say: Some draughty tiles were left out. `||` counts a gap above, a gap below, or both.
  - code: one-not.js
    when: {hidden: false, answer.snug: 2..3}
    say: A `!` flips only the name straight after it. `above` and `below` each need their own.
  - code: not-or-not.js
    when: {hidden: false, answer.snug: 14}
    say: That calls a tile snug when just one side is shut. Both sides must be shut, so join them with `&&`.
  - code: "answer({cold: 2, draughty: 7, snug: 9})"
    when: {hidden: true, not: {uses: can_go}}
    say: This is a different cave. Let the program do the counting.
claims:
  - {code: example, output: ["false", "true"]}
  - {answer.cold: 2, answer.draughty: 7, answer.snug: 9}
  - {code: not-draughty.js, passed: true}
teacher:
  aim: Combine conditions with and, or and not.
  minutes: 10
  topics: [logic, true and false, counting]
  needs: [if-else, the-spiral]
  note: >-
    Play "stand up if you have a pet and a sister", then again with "or". In code, "or" includes both.
    The thing to try is one of De Morgan's laws.
