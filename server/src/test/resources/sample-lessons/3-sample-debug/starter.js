rigth(4)
down(2)
