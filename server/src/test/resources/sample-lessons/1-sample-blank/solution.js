right(4)
down(2)
