// Experiment first: move somewhere, then wait and watch.
down(2)
wait(10)

// When you have a rule, take the // off these four lines.
// function brain(state) {
//   return {x: 0, y: 0}
// }
// ghost_brain("clyde", brain)
