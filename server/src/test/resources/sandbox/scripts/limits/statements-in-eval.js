new Function("while (true) {}")()
//= {lesson: {statements: 500000}, kind: statements, line: 1}
