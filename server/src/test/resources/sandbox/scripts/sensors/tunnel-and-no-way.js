print(steps([0, 14], [27, 14]), towards([27, 14], [1, 14]), can_go("left", [0, 14]))
print(steps([0, 0]), steps([99, -4]), towards([0, 0]), towards(pac()), can_go("up", [50, 50]))
//= prints: ["1 left true", "Infinity Infinity null null false"]
