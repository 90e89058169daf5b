title: Scatter and chase
kind: answer
task: On which **tick** does the last chase begin, the one that goes on for ever? Hand in the number with `answer`.
world:
  maze: |
    #################
    #               #
    # ## ####### ## #
    #    #######    #
    # ## ####### ## #
    #               #
    # ## ####### ## #
    # ## ##   ## ## #
    # ## ####### ## #
    #               #
    # ## ####### ## #
    #               #
    #################
  pac: {x: 8, y: 7, facing: right}
  ghosts:
    - {name: blinky, x: 9, y: 5, heading: right}
    - {name: pinky, x: 7, y: 5, heading: left}
    - {name: inky, x: 9, y: 9, heading: right}
    - {name: clyde, x: 7, y: 9, heading: left}
goal:
  - {answer: 336, text: Give the tick on which the last chase begins}
try: Put `wait(90)` before your answer and skip to your tick. Do all four ghosts turn back there?
hints:
  - The last chase begins when everything before it in the timetable is over.
  - Add up all seven times in the table. That gives seconds, and each second is 4 ticks.
  - Write `answer((7 + 20 + 7 + 20 + 5 + 20 + 5) * 4)`.
moments:
  - {text: "In scatter, Blinky's target is his corner and his aim is ignored.", tick: 12, ghost: blinky, blinky.target: [15, 0], blinky.aim: [8, 7]}
  - {text: "Tick 28: the chase begins, and everyone turns back.", tick: 28, ghost: blinky, mode: chase, blinky.target: [8, 7], blinky.reverses: true}
  - {text: "Tick 108: twenty seconds later, they scatter again.", tick: 108, mode: scatter, blinky.reverses: true}
mistakes:
  - {code: answer(84), when: {answer: 84}, say: That is the right time in seconds. Now turn it into ticks.}
  - {code: answer(21), when: {answer: 21}, say: "You divided by 4. Each second holds 4 ticks, so there are more ticks than seconds."}
  - code: answer(7 + 20 + 7 + 20 + 5 + 20 + 5 * 4)
    when: {answer: 99}
    say: Only the last 5 was multiplied by 4. Put brackets round the whole addition.
  - {code: answer(79 * 4), when: {answer: 316}, say: That is when the last scatter begins. It has 5 seconds still to run.}
  - {code: answer(24 * 4), when: {any: [{answer: 96}, {answer: 24}]}, say: You added only the scatters. The chases between them take time too.}
claims:
  - {code: example, tick: 0, pinky.target: [1, 0], blinky.target: [15, 0], clyde.target: [1, 12], inky.target: [15, 12]}
  - {code: example, answer: 108}
  - code: wait(130)
    outcome: finished
    all:
      - {tick: 0..27, mode: scatter}
      - {tick: 28..107, mode: chase}
      - {tick: 108..135, mode: scatter}
      - {tick: 136..215, mode: chase}
      - {tick: 216..235, mode: scatter}
      - {tick: 236..315, mode: chase}
      - {tick: 316..335, mode: scatter}
      - {tick: 336.., mode: chase}
      - {tick: 28, blinky.reverses: true, pinky.reverses: true, inky.reverses: true, clyde.reverses: true}
      - {tick: 336, blinky.reverses: true, pinky.reverses: true, inky.reverses: true, clyde.reverses: true}
teacher:
  aim: Read a timetable, keep a running total and convert seconds to ticks.
  minutes: 10
  topics: [rates, running totals, order of operations]
  needs: [seconds-and-ticks, clyde-the-shy]
  note: Have pupils draw the timetable as a number line, with seconds above and ticks below. What fraction of the time before the last chase is scatter?
