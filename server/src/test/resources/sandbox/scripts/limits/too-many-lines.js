for (let i = 0; i < 1001; i++) print(i)
left(1)
//= ticks: 1
//= printCount: 1000
//= warning: Your program printed more than there is room for, so the rest is left out.
