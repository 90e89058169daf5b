// Goes one way, as far as the wall.
function run(way) {
  while (can_go(way)) {
    go(way)
  }
}

run("right")
run("down")
run("left")
run("up")
