// True if no ghost is in this row.
function isFree(row) {
  for (let g of ghosts()) {
    if (g.y === row) {
      return false
    }
  }
  return true
}

if (isFree(4)) {
  middleLane()
} else if (isFree(1)) {
  topLane()
} else {
  bottomLane()
}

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
