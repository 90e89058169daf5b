print(steps([12, 20]), steps({x: 12, y: 20}), steps(12, 20), steps(13, 23, 12, 20))
print(tile(ghost("pinky").aim), ghost("pinky").aim.x, tile(13, 12), tile(13, 14), tile(1, 3), tile(-1, 14))
//= world: {}
//= prints: ["4 4 4 4", "dot 9 door house energizer wall"]
