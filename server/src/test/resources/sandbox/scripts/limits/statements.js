left(2)
while (true) { try { for (let i = 0; ; i++) {} } catch (e) {} finally { continue } }
//= lesson: {statements: 500000}
//= kind: statements
//= line: 2
//= ticks: 2
//= message: Your program is still going after 500,000 steps of thinking. Look for a loop that never ends.
