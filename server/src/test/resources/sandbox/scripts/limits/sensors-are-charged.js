for (let i = 0; i < 1000; i++) dots()
//= {lesson: {statements: 100000}, kind: statements}
