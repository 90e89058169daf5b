left(1)
eval("(".repeat(1e6) + "1" + ")".repeat(1e6))
//= kind: depth
//= line: 2
//= ticks: 1
