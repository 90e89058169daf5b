if (can_go("up")) {
down(2)
}
while (can_go("right")) {
up(2)
}
right(1)
