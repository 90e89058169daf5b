print("hello")
left(1)
go(towards([1, 1]))
//= lesson: {commands: [left, go]}
//= kind: name
//= line: 3
//= ticks: 1
//= message: This lesson does not use towards. See if you can do it another way!
