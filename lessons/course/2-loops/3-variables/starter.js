let size = 1

up(size)
right(size)
up(2)         // The tower: twice the size.
right(size)
down(2)       // Down the tower again.
right(size)
down(size)
