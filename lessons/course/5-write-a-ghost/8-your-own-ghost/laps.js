const RIGHT_TURN = {up: "right", right: "down", down: "left", left: "up"}
for (let step = 0; step < 56; step++) {
  const facing = pac().facing
  go(can_go(RIGHT_TURN[facing]) ? RIGHT_TURN[facing] : facing)
}
