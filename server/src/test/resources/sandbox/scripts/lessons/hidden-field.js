print(ghost("pinky"))
print(ghost("pinky").aim)
//= world: {}
//= lesson: {hidden: [aim, target, next]}
//= kind: name
//= line: 2
//= prints: ['{name: "pinky", x: 13, y: 14, state: "leaving"}']
//= message: This lesson keeps aim hidden. See if you can work it out yourself!
