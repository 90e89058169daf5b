while (can_go("right")) right()
