const again = () => Promise.resolve().then(() => { again() })
again()
//= {lesson: {statements: 50000}, kind: statements}
