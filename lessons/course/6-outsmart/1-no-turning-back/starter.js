// Run away from Blinky!
right(6)
up(2)
left(4)
up(2)
left(6)
down(4)
right(3)
