let size = 3

up(size)
right(size)
up(size * 2)     // The tower.
right(size)
down(size * 2)   // Down the tower.
right(size)
down(size)
