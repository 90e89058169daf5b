print("before")
left(2)
Array.prototype.indexOf.call({length: 2 ** 53 - 1}, 1)
//= kind: time
//= line: 3
//= ticks: 2
//= prints: [before]
//= message: Your program took too long to finish. Look for a loop that never ends, or a huge calculation.
