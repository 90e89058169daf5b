if (can_go("up")) {
down(2)
}
while (can_go("right")) {
right(1)
}
up(2)
