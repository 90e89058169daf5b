// Straight into the pincer.
right(8)
down(3)
