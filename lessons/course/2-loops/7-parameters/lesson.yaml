title: Diving for pearls
task: Give `dive` a second parameter for how deep to go. Then fetch all five pearls, without touching a crossed-out jellyfish.
world:
  maze: |
    #################
    #               #
    ### ## #.### ## #
    ###.## # ### ## #
    ### ## # ### ##.#
    ### ## # ###.## #
    ### ##.# ### ## #
    ### ## # ### ## #
    #################
  pac: {x: 1, y: 1, facing: right}
goal:
  - {clear: true, text: Eat all five pearls}
  - avoid: [[3, 4], [6, 7], [8, 3], [12, 6], [15, 5]]
    text: Keep off the jellyfish
    missing: Ouch, a jellyfish! That dive went too deep.
  - uses: parameter
stars:
  - no-bumps
  - commands: 3
try: Swap the two numbers in one call. Can you tell from the yellow route which one is which?
hints:
  - The function always goes down 2, but each pearl has its own depth. Start with `function dive(across, deep)`.
  - Use `deep` in place of both 2s inside the function. Now every call needs two numbers, such as `dive(2, 2)` for the first pearl.
  - The calls are `dive(2, 2)`, `dive(3, 5)`, `dive(2, 1)`, `dive(4, 4)` and `dive(3, 3)`.
moments:
  - {text: "In the first call, `far` is 3.", tick: 3, pac: [4, 1]}
  - {text: "In the second call, the same line goes 8 steps.", tick: 14, pac: [9, 1]}
mistakes:
  - code: function dive(across, deep) { right(across) down(deep) up(deep) } dive(2) dive(3)
    when: {error: argument, any: [{code: dive(2)}, {code: dive(3)}]}
    say: The function has two parameters now, so every call needs two numbers. Put a comma between them.
  - code: function dive(across) { right(across) down(deep) up(deep) } dive(2, 2)
    when: {error: name, code: "dive(across){"}
    say: A new parameter needs a place in the function's first line. Write it after `across`, with a comma between.
  - code: starter.js
    when: {visits: [[6, 3]], not: {visits: [[6, 4]]}}
    say: The second pearl is deeper than the first. Add a parameter for the depth, and use it in `down` and `up`.
  - code: function dive(across, deep) { right(across) down(deep) up(2) } dive(2, 2) dive(3, 5) dive(2, 1)
    when: {all: [{tick: bump, pac.x: 6, pac.y: 2..6, pac.facing: right}]}
    say: Pac-Man did not come all the way back to the top. He must go `up` just as far as he went `down`.
  - code: function dive(across, deep) { right(across) down(deep) up(deep) } dive(2, 2) dive(5, 3)
    when: {visits: [[3, 3], [7, 1]], not: {visits: [[6, 2]]}}
    say: He swam past the second pearl. In a call, the numbers go in the same order as the parameters.
  - code: function dive(across, deep) { right(across) down(deep) up(deep) } dive(2, 2) dive(3, 5)
    when: {outcome: finished, bumps: 0, eaten.dots: 2..4, not: {unmet: avoid}}
    say: That is {{eaten.dots}} pearls out of 5. Call `dive` once for each of the others.
claims:
  - {code: example, pac: [1, 1], ticks: 22}
teacher:
  aim: Give a function parameters, so that one definition covers many cases.
  minutes: 10
  topics: [functions, parameters]
  needs: [functions, variables]
  note: Ask what is the same about every dive and what differs. What is the same becomes the body, and what differs becomes the parameters.
