while (can_go("right")) { right(1) }
while (can_go("down")) { down(1) }
while (can_go("left")) { left(1) }
while (can_go("up")) { up(1) }
