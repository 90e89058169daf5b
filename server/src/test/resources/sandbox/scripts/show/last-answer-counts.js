answer(1)
answer({tile: ghost("pinky").aim, why: "4 \"ahead\"", half: 0.5, sure: true, doubt: null})
//= world: {}
//= answer: '{"tile":[9,23],"why":"4 \"ahead\"","half":0.5,"sure":true,"doubt":null}'
