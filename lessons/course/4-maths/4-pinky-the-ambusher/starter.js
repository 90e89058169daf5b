// These two lines paint the tiles for you.
mark(12, 7)
mark(5, 2)

down(6)
