left(3)
