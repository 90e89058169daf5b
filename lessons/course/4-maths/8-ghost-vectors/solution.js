pac_game()
left(5)
up(6)
right(10)
