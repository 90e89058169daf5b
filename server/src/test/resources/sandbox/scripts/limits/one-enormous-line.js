print("é".repeat(5e6), new Array(4e9))
print("more")
left(1)
//= ticks: 1
//= printCount: 1
//= warning: Your program printed more than there is room for, so the rest is left out.
