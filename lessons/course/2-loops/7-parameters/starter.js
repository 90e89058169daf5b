function dive(across) {
  right(across)
  down(2)
  up(2)
}

dive(2)
dive(3)
