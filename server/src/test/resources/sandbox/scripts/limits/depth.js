left(1)
function f() {
  try { f() } catch (e) { f() }
}
f()
//= kind: depth
//= line: 3
//= ticks: 1
//= message: Your functions call each other too deeply. Check that a function that calls itself has a way to stop.
