for (let i = 0; i < 100; i++) {
  let facing = pac().facing
  if (facing === "up") {
    tryWays("right", "up", "left", "down")
  } else if (facing === "right") {
    tryWays("down", "right", "up", "down")
  } else if (facing === "down") {
    tryWays("left", "down", "right", "up")
  } else if (facing === "left") {
    tryWays("up", "left", "down", "right")
  }
}

// Takes one step, the first of these ways that is open.
function tryWays(a, b, c, d) {
  if (can_go(a)) {
    go(a)
  } else if (can_go(b)) {
    go(b)
  } else if (can_go(c)) {
    go(c)
  } else {
    go(d)
  }
}
