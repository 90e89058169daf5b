for (let i = 0; i < 2; i++) {
  right(2)
  down(1)
}
