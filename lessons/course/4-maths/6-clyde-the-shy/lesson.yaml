title: Clyde, the shy one
task: Does Clyde aim at Pac-Man, or at his corner, (1, 14)? Work out one squared distance, then click his aim four times.
world:
  maze: |
    ###################
    #                 #
    # ### ### ### ### #
    # ### ### ### ### #
    #         ###     #
    # ### ### ### ### #
    # ### ### ### ### #
    # ###         ### #
    # ### ### ### ### #
    # ### ### ### ### #
    #     ###         #
    # ### ### ### ### #
    # ### ### ### ### #
    #                 #
    ###################
  pac: {x: 13, y: 1, facing: left}
  ghosts: [{name: clyde, x: 1, y: 1, heading: right}]
  schedule: [0]
questions:
  - {ask: gap, ghost: clyde, where: {clyde.gap: 50..80}}
  - {ask: aim, ghost: clyde, where: {clyde.gap: 25..100}}
  - {ask: aim, ghost: clyde, where: {clyde.gap: 49..74}}
  - {ask: aim, ghost: clyde, where: {clyde.gap: 52..68}}
  - {ask: aim, ghost: clyde, where: {clyde.gap: 58..64}}
try: Clyde is 7 tiles across from Pac-Man. How many tiles down can he be and still be inside the circle?
hints:
  - Your eyes cannot judge the close ones. Work out the squared distance between Clyde and Pac-Man each time.
  - Compare your number with 64, not with 8.
  - If it is 64 or more, click Pac-Man. If it is less, click (1, 14), in the bottom wall near the left.
moments:
  - {text: "Right on the edge, at 64, Clyde is still brave.", tick: 4, ghost: clyde, clyde.gap: 64, clyde.offset: [0, 0]}
  - {text: "One step inside, and he wants his corner.", tick: 5, ghost: clyde, clyde.gap: 49, clyde.aim: [1, 14]}
mistakes:
  - {when: {picked: unsquared}, say: You added the two gaps. Multiply each one by itself first.}
  - {when: {picked: corner, clyde.gap: 64}, say: Exactly 64 counts as far away. Clyde is shy only below 64.}
  - {when: {picked: corner}, say: "The squared distance is {{clyde.gap}}, which is more than 64. Out there Clyde is brave."}
  - {when: {picked: pac}, say: "The squared distance is {{clyde.gap}}, which is less than 64. That close, Clyde wants his corner."}
  - {when: {ask: aim}, say: "Clyde has only two aims. One is Pac-Man's tile, and the other is (1, 14), in the bottom wall."}
claims:
  - {code: stay(1), world: {ghosts: [{name: clyde, x: 1, y: 6}], pac: {x: 7, y: 1}}, tick: 0, clyde.gap: 61, clyde.aim: [1, 14]}
  - {code: stay(1), world: {ghosts: [{name: clyde, x: 1, y: 7}], pac: {x: 7, y: 1}}, tick: 0, clyde.gap: 72, clyde.aim: [7, 1]}
  - {code: example, outcome: finished}
  - {code: example, tick: any, time: 2.., clyde.offset: [0, 0]}
teacher:
  aim: Use an inequality to decide whether a point is inside a circle.
  minutes: 10
  topics: [circles, inequalities, squared distance]
  needs: [squared-distance]
  note: >-
    This is x² + y² < 64, the inside of a circle. Have pupils shade the tiles that fit on squared paper and watch
    the circle appear. At 7 across, 3 down gives 58 and 4 down gives 65.
