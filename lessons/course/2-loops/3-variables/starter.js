let size = 1

up(size)
right(size)
up(2)     // Twice as tall.
right(size)
down(2)   // And down again.
right(size)
down(size)
