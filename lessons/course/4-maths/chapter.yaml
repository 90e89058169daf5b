title: The ghosts' maths
about: Four ghosts, four formulas. You need only chapter 1 to start here.
