let cold = 0
let draughty = 0
let snug = 0

while (can_go("right")) {
  right(1)
  let above = can_go("up")
  let below = can_go("down")

  // Gaps above AND below.
  if (above || below) {
    cold = cold + 1
    mark(pac(), "cyan")
  }
  // A gap above OR below.
  if (above || below) {
    draughty = draughty + 1
  }
  // NOT a gap above, and NOT one below.
  if (!above && !below) {
    snug = snug + 1
    mark(pac(), "orange")
  }
}

answer({cold, draughty, snug})
