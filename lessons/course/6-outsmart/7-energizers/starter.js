right(2)
down(2)   // Eat the energizer.
up(2)
right(8)
down(4)
left(12)
down(2)
right(12)
