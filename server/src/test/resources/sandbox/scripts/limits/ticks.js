print("go")
left(1e15)
//= kind: ticks
//= line: 2
//= ticks: 20000
//= message: Your program is still moving after 20,000 ticks. Look for a loop that never ends.
