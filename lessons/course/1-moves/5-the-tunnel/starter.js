left(2)
