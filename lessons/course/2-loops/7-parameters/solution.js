function dive(across, deep) {
  right(across)
  down(deep)
  up(deep)
}

dive(2, 2)
dive(3, 5)
dive(2, 1)
dive(4, 4)
dive(3, 3)
