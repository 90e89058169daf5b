let n = 2
for (let i = 0; i < 3; i++) {
  right(n)
  down(n)
  left(n)
  up(n)
}
