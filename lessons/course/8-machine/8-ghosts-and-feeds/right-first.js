// Watches the topic in column x.
function watch(x) {
  if (x > pac().x) {
    right(x - pac().x)
  } else {
    left(pac().x - x)
  }
  up()
  // Its memory is hidden, so watch what it does.
  while (ghost("clyde").x !== x || ghost("clyde").y !== 4) {
    stay()
  }
  down()
}

watch(17)
watch(10)
watch(3)
