// True if no ghost is in this row.
function isFree(row) {

  return true
}

// Wait for the dice to fall, then choose a lane.
middleLane()

// ---- Ready-made patterns. ----

function topLane() {
  up(3) right(16) down(3) right(2)
}

function middleLane() {
  right(18)
}

function bottomLane() {
  down(3) right(16) up(3) right(2)
}
