title: Your own ghost
task: Invent a brain that catches Pac-Man within 12 seconds, whichever block he runs round.
world:
  maze: |
    #####################
    #                   #
    # ##### ##### ##### #
    # ##### ##### ##### #
    # ##### ##### ##### #
    #                   #
    # ##### ##### ##### #
    # ##### ##### ##### #
    # ##### ##### ##### #
    #                   #
    #####################
  pac: {x: 4, y: 5, facing: right}
  ghosts: [{name: clyde, x: 18, y: 5, heading: right}]
  schedule: [0]
steer: clyde
pilot: laps.js
commands: [pac, ghost, can_go, mark]
hidden:
  - {pac: {x: 4, y: 1, facing: right}, ghosts: [{name: clyde, x: 13, y: 8, heading: up}]}
  - {pac: {x: 10, y: 1, facing: right}, ghosts: [{name: clyde, x: 19, y: 7, heading: up}]}
  - {pac: {x: 16, y: 1, facing: right}, ghosts: [{name: clyde, x: 7, y: 8, heading: down}]}
  - {pac: {x: 16, y: 5, facing: right}, ghosts: [{name: clyde, x: 3, y: 9, heading: left}]}
  - {pac: {x: 10, y: 5, facing: right}, ghosts: [{name: clyde, x: 6, y: 1, heading: right}]}
goal:
  - catch: 12
stars:
  - catch: 8
  - text: Use a rule of your own, not a copy of Pinky's
    when:
      tick: any
      not: [{clyde.offset: [4, 0]}, {clyde.offset: [-4, 0]}, {clyde.offset: [0, 4]}, {clyde.offset: [0, -4]}]
try: Copy your brain into the playground, add some moves after it, and see whether you can escape from your own ghost. Is it fair? Is it fun?
hints:
  - Watch the starter. Your ghost goes round the block the same way as Pac-Man. Which way would it have to go to meet him?
  - To meet him head on, get to where he is going before he does. The `ahead` helper is there for that.
  - Try `return ahead(state.pac, 6)`. Then make it yours, perhaps with an `if` that pounces when he is close.
moments:
  - {text: A plain chaser just joins the queue., code: starter.js, tick: 48, ghost: clyde, clyde.offset: [0, 0], outcome: finished}
  - {text: The example switches from its first plan to its second., tick: 20, ghost: clyde, clyde.offset: [0, 0]}
mistakes:
  - code: starter.js
    when: {tick: all, clyde.offset: [0, 0]}
    say: Aiming straight at him leaves you trailing behind. Aim at somewhere he has not got to yet.
  - code: |
      function brain(state) { return {x: 1, y: 9} }
      ghost_brain("clyde", brain)
    when: {uses: ghost_brain, not: [{code: .pac}, {uses: pac}]}
    say: Your ghost never looks at Pac-Man, so it cannot know which block he has picked. Use state.pac.
  - code: |
      function brain(state) { return {x: state.pac.x + 1, y: state.pac.y} }
      ghost_brain("clyde", brain)
    when: {uses: ghost_brain, not: {code: facing}}
    say: Your ghost knows where he is, but not where he is going. Try using the way that he faces.
  - code: 'ghost_brain("clyde", (s) => ({x: s.pac.x + ({left: -2, right: 2}[s.pac.facing] ?? 0), y: s.pac.y + ({up: -2, down: 2}[s.pac.facing] ?? 0)}))'
    when: {hidden: true}
    say: Your idea can work! Watch how he slips away this time, then change just one number or one rule.
claims:
  - {code: starter.js, outcome: finished, visits: [[7, 5], [7, 9], [1, 9], [1, 5]]}
  - {code: example, tick: 0..19, clyde.aim: [19, 9]}
teacher:
  aim: Design a rule to meet a goal, and improve it by testing.
  minutes: 20
  topics: [design, testing, vectors]
  needs: [mend-a-ghost]
  note: >-
    Many rules pass, and most of them look ahead. Have pupils swap ghosts in the playground and work out each other's rules
    by experiment, as in the last lesson.
