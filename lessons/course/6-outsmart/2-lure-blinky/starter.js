// The direct route. Blinky gets in the way.
right(2)
up(6)
left(5)
up(2)
right(4)
