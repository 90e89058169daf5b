up(5)      // up the side
right(4    // along the top
down(3)    // into the dip
rihgt(3)   // across it
down(3)    // back to the top
right(3)   // to the corner
down(5)    // down the side
left(7)    // the last dots
