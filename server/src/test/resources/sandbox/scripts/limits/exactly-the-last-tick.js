stay(20000)
//= {outcome: finished, ticks: 20000}
