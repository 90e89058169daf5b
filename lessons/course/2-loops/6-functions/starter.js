function jump() {
  up(3)
  // The rest of the jump goes here.

}

jump()
