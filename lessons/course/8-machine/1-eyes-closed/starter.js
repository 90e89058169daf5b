function pattern() {
  right(3) down(2) right(4)
  // Add the next leg here.

}

pattern()
