left(3)   // Eat the energizer.
right(6)
up(2)
