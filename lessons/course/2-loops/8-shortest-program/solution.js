for (let n = 1; n <= 6; n++) {
  right(2)
  up(n)
  down(n * 2)
  up(n)
}
