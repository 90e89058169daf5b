for (let i = 0; i < 7; i++) {
  right(2)
  down(1)
}
