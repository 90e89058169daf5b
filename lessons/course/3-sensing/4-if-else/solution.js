while (true) {
  if (can_go("right")) {
    right(1)
  } else {
    down(1)
  }
}
