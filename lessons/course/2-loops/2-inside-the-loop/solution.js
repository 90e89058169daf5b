down(3)
for (let i = 0; i < 4; i++) {
  right(3)
  up(2)
  down(2)
}
down(4)
