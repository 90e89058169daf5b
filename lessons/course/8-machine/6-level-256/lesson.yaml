title: One byte and level 256
kind: debug
task: Mend the kill screen! Make the routine draw 7 fruit on level 256, and still the right number on every other level.
world: {rules: arcade, level: 256, killScreen: false, ghosts: []}
worlds:
  broken: {killScreen: true}
hidden: [{level: 1}, {level: 3}, {level: 7}, {level: 8}, {level: 255}]
commands: [stay, level, mark]
budget: 1
goal:
  - {answer: key.js, text: "Draw one fruit for each level, up to 7"}
  - when: {marks: [26, 30], not: {marks: [27, 0]}}
    text: Keep the fruit in the bottom row
    missing: The fruit must be drawn with `drawFruit`, and only along the bottom row.
  - {uses: Uint8Array, text: Keep the machine's bytes, missing: "The machine has only bytes, so leave the `Uint8Array` in."}
stars:
  - statements: 23
try: Put the bug back, and change `Uint8Array` to `Uint16Array`, which uses two bytes for each number. Is the bug gone, or only later? On which level?
hints:
  - Print `count[0]` just before the `if`, and again inside the loop. What is it on level 256, and what should it be?
  - 255 + 1 wraps to 0, which slips past the check for more than 7. Then the loop takes 1 away, and 0 wraps to 255.
  - Check before you add. If `done[0] >= 7`, set `count[0] = 7`. Otherwise set `count[0] = done[0] + 1`.
moments:
  - {text: The routine runs off the end of the fruit row and starts to paint over the maze., code: starter.js, tick: 4, marks: [27, 0]}
  - {text: "The kill screen itself: 256 fruit, drawn where there is room for 7.", world: broken, tick: 0, level: 256}
mistakes:
  - code: starter.js
    when: {hidden: false, answer: 256}
    say: The loop ran 256 times. Print `count[0]` before the loop, to see what it started from.
  - code: asks-first.js
    when: {hidden: false, answer: 0}
    say: The rubbish has gone, but so has the fruit. The count is still 0 when it should be 7.
  - code: no-adding.js
    when: {hidden: true, any: [{answer: 256}, {answer: 0}]}
    say: Now the bug has moved to level {{level}}, where `done[0]` is 0. The low levels still need the + 1.
  - code: always-seven.js
    when: {hidden: true, answer: 7}
    say: Level {{level}} should not have 7 fruit yet. Use 7 only when the level is high enough.
claims:
  - {code: example, world: broken, output: ["0", "255"], bumps: 0}
  - {code: print(dots().length), world: broken, output: "123"}
  - {code: starter.js, answer: 256}
  - {code: starter.js, world: {level: 255}, answer: 7}
  - {code: catches-zero.js, passed: true, stars: 3}
teacher:
  aim: Know the range of a byte, trace a wrap-around bug, and test a fix at its boundaries.
  minutes: 20
  topics: [bytes, binary, overflow, boundary cases]
  needs: [the-up-overflow, lists, mend-a-ghost]
  note: >-
    Count in binary on three fingers, and ask what follows 7. Checking before adding, treating 0 as too many and using a wider
    counter are all real fixes. The hidden levels, 1, 3, 7, 8 and 255, show how a tester picks boundaries. Two bytes last until level 65,536.
