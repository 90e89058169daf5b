title: Ghosts and feeds
task: >-
  Teach the feed to show you all three topics: get Clyde to each room's energizer.
  The hidden worlds look the same, but there he remembers somebody else.
world:
  maze: |
    #####################
    #                   #
    # ### ## ### ## ### #
    # ### ## ### ## ### #
    #  o  ##  o  ##  o  #
    #####################
    ### ###### ###### ###
    ###               ###
    #####################
  pac: {x: 10, y: 7, facing: up}
  ghosts: [{name: clyde, x: 7, y: 1, heading: left}]
  schedule: [0]
  seed: 0
secret: {clyde: feed.js}
hidden: [{seed: 1}, {seed: 2}, {seed: 3}]
commands: [moves, pac, ghost, ghosts, tick, time, mark]
budget: 2
goal:
  - when: {tick: any, clyde: [3, 4]}
    text: Clyde visits the left topic, on (3, 4)
    missing: Clyde never came to (3, 4).
  - when: {tick: any, clyde: [10, 4]}
    text: Clyde visits the middle topic, on (10, 4)
    missing: Clyde never came to (10, 4).
  - when: {tick: any, clyde: [17, 4]}
    text: Clyde visits the right topic, on (17, 4)
    missing: Clyde never came to (17, 4).
stars:
  - no-bumps
  - ticks: 220
try: Watch the left topic for 30 seconds before you do anything else. How long does it now take to be shown something new?
hints:
  - Experiment. Does Clyde care where Pac-Man is now, how often he pops into a nook, or how long he has spent there?
  - He goes to the topic that has been watched for the most ticks, and you cannot see how many he began with. So do not guess a time. Wait until he arrives.
  - 'In `watch`, replace the `wait` with `while (ghost("clyde").x !== x || ghost("clyde").y !== 4) { stay() }`.'
moments:
  - {text: "Pac-Man is watching the middle topic, but the feed serves up an old favourite.", tick: 9, pac: [10, 6], clyde.x: 1..5}
  - {text: "Pac-Man is on the very same tile, and now Clyde circles here. Only the hidden memory changed.", tick: 66, pac: [10, 6], clyde.x: 8..12}
mistakes:
  - code: up(1) wait(17) down(1) right(7) up(1) wait(24)
    when: {hidden: true, not: {uses: while-loop}}
    say: The same moves gave a different result, because this feed has another history. Keep watching until you sense that Clyde has arrived.
  - code: right(7) while (ghost("clyde").x !== 17) { stay() }
    when: {error: ticks, pac.y: 7}
    say: Standing in the corridor does not count as watching. Step up into a nook before you wait.
  - code: starter.js
    when: {outcome: finished, hidden: false, not: {uses: while-loop}}
    say: Pac-Man left before the feed changed its mind. Try staying in each nook until Clyde arrives, however long that takes.
claims:
  - {code: example, tick: 1.., pac: [10, 6]}
  - {code: stay(120), tick: 10.., clyde.x: 1..5}
  - {code: right-first.js, passed: true}
teacher:
  aim: Contrast fixed, observable rules with a system that learns from hidden history, and steer such a system by feedback.
  minutes: 25
  topics: [history of computing, recommendation systems, hidden state, digital literacy]
  needs: [mystery-ghost, determinism]
  note: >-
    Clyde aims at the topic with the most ticks watched, and starts with a favourite that the learner cannot see. He counts time, not
    enjoyment. Discuss: is what you watch longest what you like best? Why do two people get different feeds from one app?
    What would you want a feed to count? To finish, send the class to the playground to build a world of their own.
