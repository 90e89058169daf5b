for (let floor = 0; floor < 3; floor++) {
  for (let i = 0; i < 5; i++) {
    right(2)
    up(1)
    down(1)
  }
  left(10)
  down(3)
}
