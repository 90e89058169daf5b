throw new Proxy({}, {ownKeys() { while (true) {} }})
//= {lesson: {statements: 100000}, kind: statements}
