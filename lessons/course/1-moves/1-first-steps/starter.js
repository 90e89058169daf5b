right(3)
