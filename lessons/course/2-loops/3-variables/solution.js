let size = 3

up(size)
right(size)
up(size * 2)     // The tower: twice the size.
right(size)
down(size * 2)   // Down the tower again.
right(size)
down(size)
