let n = 2
for (let i = 0; i < 3; i++) {
  right(n)
  down(n)
  n = n + 2
  left(n)
  up(n)
  n = n + 2
}
