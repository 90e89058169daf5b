up(2)
down(4)
for (let i = 0; i < 4; i++) {
down(3)
}
down(2)
right(3)
