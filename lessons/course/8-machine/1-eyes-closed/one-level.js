function pattern() {
  right(3) down(2) right(4)
  up(8) left(4)
  down(2) left(6) up(2)
  left(4) down(8) right(4)
}

pattern()
