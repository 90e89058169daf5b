while (can_go("right")) {
  right(1)
  if (can_go("up")) {
    up(2)
    down(2)
  }
}
