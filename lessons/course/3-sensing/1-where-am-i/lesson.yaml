title: Where am I?
kind: debug
task: This program only works from one starting tile. Make it stop on the flag, on (11, 7), wherever Pac-Man starts.
world:
  maze: |
    ###############
    #             #
    #             #
    #             #
    #             #
    #             #
    #             #
    #             #
    #             #
    #             #
    ###############
  pac: {x: 3, y: 2, facing: right}
hidden:
  - {pac: {x: 1, y: 4, facing: right}}
  - {pac: {x: 8, y: 1, facing: down}}
  - {pac: {x: 5, y: 6, facing: left}}
commands: [moves, pac]
goal:
  - end: [11, 7]
  - no-bumps
stars:
  - ticks: 13
try: Put `right(3)` at the very top of your program. Does Pac-Man still find the flag?
hints:
  - Run it first, and watch the world that beats it. The 8 and the 5 are only right for one start.
  - The flag is in column 11, so the steps to the right are 11 take away his column. Do the same with his row.
  - Write `right(11 - pac().x)` and `down(7 - pac().y)`.
moments:
  - {text: "From column 3, the sum is 7 take away 3, so he takes 4 steps.", tick: 4, pac: [7, 2]}
  - {text: "Start in column 6, and the same line takes just 1 step.", world: {pac: {x: 6, y: 5, facing: right}}, tick: 1, pac: [7, 5]}
mistakes:
  - code: right(11 - x)
    when: {error: name, any: [{code: "-x)"}, {code: "-y)"}]}
    say: Say whose column or row you mean. Pac-Man's are `pac().x` and `pac().y`.
  - code: right(pac().x - 11)
    when: {error: argument, code: "pac().x-11"}
    say: That sum comes out below zero. Put the bigger number first, as in `11 - pac().x`.
  - code: starter.js
    when: {hidden: true, not: {uses: pac}}
    say: This time he started somewhere else, so the same steps missed. Use `pac().x` and `pac().y` to work out how far to go.
  - code: right(11 - pac().x) down(5)
    when: {pac.x: 11, uses: pac, not: {code: ".y"}}
    say: He finds the right column every time! Now do the same for the row, with `pac().y`.
  - code: right(pac().x) down(pac().y)
    when: {any: [{code: "right(pac().x)"}, {code: "down(pac().y)"}]}
    say: The sensor says where he is, not how far to go. Take it away from where you want him to be.
claims:
  - {code: example, output: ["3 2", "7 2"]}
  - {code: right(20) down(20) left(2) up(2), passed: false}
  - {code: right(3) right(11 - pac().x) down(7 - pac().y), passed: true}
teacher:
  aim: Read a sensor, and calculate with it so that one program works from many starts.
  minutes: 7
  topics: [sensors, coordinates, subtraction]
  needs: [coordinates, variables]
  note: A cunning pupil may crash into the far corner and count back from there. Praise it, because printers find their place that way. Then ask for a way with no bumps.
