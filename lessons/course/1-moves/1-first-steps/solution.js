right(11)
