title: A slip of the finger
kind: debug
world:
  maze: {style: ring, width: 7, height: 5, food: none}
goal:
  - visit: [[5, 1], [5, 3]]
    inOrder: true
  - avoid: [[1, 3]]
mistakes:
  - {code: starter.js, when: {error: name}, say: Check the spelling.}
