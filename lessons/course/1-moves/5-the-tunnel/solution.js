left(6)
up(2)
left(4)
