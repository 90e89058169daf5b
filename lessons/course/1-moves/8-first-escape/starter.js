// Is the top a good way to go?
up(6)
right(12)
