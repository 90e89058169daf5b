right(8)
down(5)
