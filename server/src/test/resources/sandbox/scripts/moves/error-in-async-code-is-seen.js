async function walk() {
  await left(2)
  lefft(1)
}
walk()
//= {kind: name, line: 3, ticks: 2}
