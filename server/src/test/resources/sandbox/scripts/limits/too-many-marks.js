for (let i = 0; i <= 20000; i++) mark(1, 1)
left(1)
//= ticks: 1
//= warning: Your program made more than 20,000 marks, so the rest are left out.
