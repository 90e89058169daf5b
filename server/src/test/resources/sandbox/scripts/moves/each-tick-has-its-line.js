function twice(step) {
  step()
  step()
}
twice(left)
eval("right()")
Error.stackTraceLimit = 0
up(
  1
)
//= lines: [2, 3, 6, 8]
