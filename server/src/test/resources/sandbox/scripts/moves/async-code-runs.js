async function walk() {
  await left(2)
  await right(1)
}
walk()
//= ticks: 3
