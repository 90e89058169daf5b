title: Keep going
task: Run one lap of the track, with no bumps. The hidden tracks are all different sizes.
world:
  maze: {style: ring, width: 13, height: 8}
hidden:
  - {maze: {style: ring, width: 7, height: 11}}
  - {maze: {style: ring, width: 19, height: 5}}
  - {count: 2, maze: {style: ring, width: 5..17, height: 5..13}}
commands: [moves, pac, can_go]
budget: 1
goal: [clear, no-bumps]
stars:
  - {commands: 2, text: Write the loop only once}
try: '`go("up")` takes one step, like `up(1)`, but its direction can come from a parameter. For the last star, write a function `run(way)` that uses `can_go(way)` and `go(way)`.'
hints:
  - The track has four sides, so you need four loops, one after another.
  - The second loop asks `can_go("down")` and does `down(1)`. The question and the move must match.
  - 'Write a loop each for right, down, left and up. For the last star, write `function run(way) { while (can_go(way)) { go(way) } }`, then call `run("right")` and the other three.'
moments:
  - {text: "The answer is `false` at last, so the loop stops.", tick: 10, pac: [11, 1]}
  - {text: "On a smaller track, the same loop stops sooner.", world: {maze: {style: ring, width: 6, height: 6}}, tick: 3, pac: [4, 1]}
mistakes:
  - code: while (can_go("right")) { right(1) } while (can_go("down")) { right(1) }
    when: {error: ticks}
    say: That loop never ends, because its answer never turns `false`. Check that the move matches the question.
  - code: starter.js
    when: {hidden: false, bumps: 0, uses: while-loop}
    say: So far, so good! He stopped on {{pac}}, so add a loop for the next side.
  - code: right(10) down(5) left(10) up(5)
    when: {hidden: true, not: {uses: while-loop}}
    say: This track is a different size, so counting will not work. Let `while` and `can_go` find each corner.
  - code: while (can_go("right")) { right(3) }
    when: {bumps: 1.., uses: while-loop}
    say: He bumped on the way round. Take just one step between questions, and use a loop for every side.
  - code: right(30) down(30) left(30) up(30)
    when: {bumps: 1.., not: {uses: while-loop}}
    say: Big numbers get him round, but with a sore nose. Let `while` and `can_go` stop him at each corner.
claims:
  - {code: example, output: ["true", "false"], bumps: 0}
  - {code: four-loops.js, passed: true, stars: 2}
teacher:
  aim: Repeat while a condition is true, when the number of repeats is not known.
  minutes: 8
  topics: [while loops, true and false, sensors]
  needs: [where-am-i, parameters]
  note: Four separate loops pass. The last star brings back parameters, this time holding a word. A loop that never ends does no harm, because the game stops it.
