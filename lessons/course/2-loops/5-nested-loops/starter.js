
for (let i = 0; i < 5; i++) {
  right(2)
  up(1)
  down(1)
}
