left(1)
const text = "a".repeat(1e6)
while (true) text.lastIndexOf("ab")
//= {kind: time, line: 3, ticks: 1}
