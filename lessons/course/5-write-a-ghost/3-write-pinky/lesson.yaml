title: Write Pinky
task: Finish the brain so that it aims 4 tiles ahead of Pac-Man, whichever way he faces.
world:
  maze: |
    ###################
    #                 #
    # ### ### ### ### #
    # ### ### ### ### #
    # ###         ### #
    # ### ### ### ### #
    # ### ### ### ### #
    #                 #
    # ####### ####### #
    # ####### ####### #
    #                 #
    ###################
  pac: {x: 10, y: 4, facing: right}
  ghosts: [{name: pinky, x: 1, y: 10, heading: up}]
  schedule: [0]
steer: pinky
pilot: right(3) down(3) left(4) up(3) right(4) up(3) right(4)
commands: [pac]
hidden: {count: 4, pac: random}
goal:
  - mimic: pinky
stars:
  - statements: 18
  - statements: 14
try: Change both 4s to 10, then to -4. The lesson will complain, but watch how differently Pinky behaves.
hints:
  - Copy the `if` three times, and change the word and the number. Two of the directions change `dy`, not `dx`.
  - Up is `dy = -1`. The `return` line needs mending too, because it does not use `dy` yet.
  - "Add `if`s that set `dx = -1` for left, `dy = 1` for down and `dy = -1` for up. End with `return {x: p.x + 4 * dx, y: p.y + 4 * dy}`."
moments:
  - {text: "Facing right, the example aims 2 ahead.", tick: 2, ghost: pinky, pac.facing: right, pinky.offset: [2, 0]}
  - {text: "It does not know the word down, so the aim falls back on Pac-Man.", tick: 4, ghost: pinky, pac.facing: down, pinky.offset: [0, 0]}
mistakes:
  - code: upside-down.js
    when: {tick: mismatch, any: [{miss: [0, -8]}, {miss: [0, 8]}]}
    say: Your up and down are the wrong way round. y grows downwards, so down is 1 and up is -1.
  - code: starter.js
    when: {tick: mismatch, pinky.offset: [0, 0], any: [{pac.facing: down}, {pac.facing: up}]}
    say: When Pac-Man faces up or down, your aim stays on him. Set dy, and use it in the return line.
  - code: no-left.js
    when: {tick: mismatch, pac.facing: left}
    say: Check your if for "left". Going left makes x smaller, so dx must be -1.
  - code: |
      function brain(state) { return {x: state.pac.x + 4, y: state.pac.y} }
      ghost_brain("pinky", brain)
    when: {tick: mismatch, pinky.offset: [4, 0]}
    say: Your aim is 4 to the right even when Pac-Man faces another way. Ahead depends on p.facing.
claims:
  - {all: [{tick: 3, pinky.offset: [4, 0]}, {tick: 6, pinky.offset: [0, 4]}, {tick: 7, pinky.offset: [-4, 0]}, {tick: 11, pinky.offset: [0, -4]}]}
teacher:
  aim: Translate a vector formula into code, one coordinate at a time.
  minutes: 12
  topics: [vectors, conditions, variables]
  needs: [write-blinky, else-if, pinky-the-ambusher]
  note: Four separate return lines pass too. Compare the two styles by asking how many edits it takes to change the 4 to a 6.
