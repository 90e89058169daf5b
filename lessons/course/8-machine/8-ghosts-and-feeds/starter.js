// Watches the topic in column x.
function watch(x) {
  if (x > pac().x) {
    right(x - pac().x)
  } else {
    left(pac().x - x)
  }
  up()
  wait(1)  // How long is long enough?
  down()
}

watch(3)
watch(10)
watch(17)
