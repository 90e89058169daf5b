left(1)
const kept = []
while (true) { try { kept.push(new ArrayBuffer(3e7)) } catch (e) { throw e } }
//= kind: memory
//= line: 3
//= ticks: 1
//= message: Your program ran out of memory. Look for a list or some text that keeps growing.
