while (true) {
  // Choose one step here.
  ????
}
