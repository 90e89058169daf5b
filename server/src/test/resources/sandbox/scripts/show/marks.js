mark(1, 2)
left(2)
mark(pac(), "#F80")
mark([-4, 3], "hsl(120, 50%, 50%)")
//= marks: ["0: 1 2 yellow", "2: 11 23 #f80", "2: -4 3 hsl(120, 50%, 50%)"]
