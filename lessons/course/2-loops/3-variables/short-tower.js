let size = 3

up(size)
right(size)
up(2)
right(size)
down(2)
right(size)
down(size)
