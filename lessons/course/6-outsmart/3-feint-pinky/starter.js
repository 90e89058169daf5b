right(10)
up(2)
right(5)
