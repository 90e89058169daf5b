mark(12, 7)
mark(5, 2)

down(6)
right(7)
left(3)
up(1)
