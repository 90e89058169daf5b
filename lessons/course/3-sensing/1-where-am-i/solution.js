right(11 - pac().x)
down(7 - pac().y)
