while (can_go("right")) {
  right(1)
}
