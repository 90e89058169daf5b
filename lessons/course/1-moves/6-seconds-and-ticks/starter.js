
right(6)
down(2)
right(4)
down(2)
