wait(0.1 * 3 * 2.5)
//= ticks: 3
