while (true) {
  let facing = pac().facing
  if (can_go("right") && facing !== "left") {
    right(1)
  } else if (can_go("down") && facing !== "up") {
    down(1)
  } else if (facing !== "right") {
    left(1)
  } else if (can_go("up") && facing !== "down") {
    up(1)
  }
}
