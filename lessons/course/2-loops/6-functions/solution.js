function jump() {
  up(3)
  right(4)
  down(3)
}

jump()
right(2)
jump()
right(4)
jump()
right(3)
jump()
