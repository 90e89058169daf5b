title: Where Pinky aims
world: {ghosts: [pinky]}
hidden: {count: 6, pac: random}
commands: [pac]
goal:
  - answer: key.js
mistakes:
  - {code: "answer([9, 23])", when: {hidden: true}, say: "Work it out from pac(), not {{answer}}."}
