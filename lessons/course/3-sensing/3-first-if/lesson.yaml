title: Trick or treat
kind: order
task: Put the lines in order, so that Pac-Man collects the sweet behind every open door. The hidden streets have other doors.
world:
  maze: |
    ###################
    ###.##.#.####.###.#
    ### ## # #### ### #
    #                 #
    ###################
  pac: {x: 1, y: 3, facing: right}
hidden:
  - maze: |
      ###############
      ##.####.#.#.###
      ## #### # # ###
      #             #
      ###############
  - maze: |
      #######################
      #####.#.##.#####.#.##.#
      ##### # ## ##### # ## #
      #                     #
      #######################
commands: [moves, pac, can_go]
budget: 1
goal: [clear, no-bumps]
try: Move `right(1)` to the end of the loop, so that he looks first and steps afterwards. Which sweet does he miss, and why?
hints:
  - The `while` goes on the outside, with everything else inside it. Each `{` needs a `}` further down.
  - Each time round, take one step and then look for a door. Going in and coming out both belong inside the `if`.
  - The order is the `while` line, `right(1)`, the `if` line, `up(2)`, `down(2)`, `}` and `}`.
moments:
  - {text: "There is a wall above him, so the first `if` does nothing.", tick: 1, pac: [2, 3]}
  - {text: "There is a door above him, so the second `if` prints.", tick: 2, pac: [3, 3], output: Second!}
mistakes:
  - code: |
      while (can_go("right")) {
      if (can_go("up")) {
      right(1)
      up(2)
      down(2)
      }
      }
    when: {any: [{error: statements}, {error: ticks}]}
    say: The loop goes round for ever, and Pac-Man gets nowhere. `right(1)` belongs inside the `while`, but outside the `if`.
  - code: |
      while (can_go("right")) {
      right(1)
      }
      if (can_go("up")) {
      up(2)
      down(2)
      }
    when: {bumps: 0, visits: [[4, 3]], not: {visits: [[3, 1]]}, hidden: false}
    say: He walked straight past the open doors. Put the `if` inside the loop, so that he looks after every step.
  - code: |
      while (can_go("right")) {
      right(1)
      if (can_go("up")) {
      up(2)
      }
      down(2)
      }
    when: {bumps: 1..}
    say: Bump! He should go `up` and then `down` only at an open door, so both belong inside the `if`.
  - code: |
      while (can_go("right")) {
      if (can_go("up")) {
      up(2)
      down(2)
      }
      right(1)
      }
    when: {eaten.dots: 4, pac: [17, 3]}
    say: He missed the very last door, because the loop ended before he looked. Step first, then look.
claims:
  - {code: example, output: Second!, not: {output: First!}}
teacher:
  aim: Use if to do something only when a condition is true, inside a loop.
  minutes: 7
  topics: [conditions, nesting, boundary cases]
  needs: [while-loops, inside-the-loop]
  note: The last door is at the very end of the street on purpose. Bugs gather at the first and last time round a loop, so those are the ones to check.
