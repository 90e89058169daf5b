const [dx, dy] = {up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0]}[pac().facing]
answer({x: pac().x + 4 * dx, y: pac().y + 4 * dy})
