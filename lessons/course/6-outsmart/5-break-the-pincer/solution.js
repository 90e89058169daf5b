up(2)
down(2)
right(8)
down(3)
