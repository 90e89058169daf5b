stay(????)   // How many ticks?
right(11)
down(2)
left(11)
down(2)
right(8)
