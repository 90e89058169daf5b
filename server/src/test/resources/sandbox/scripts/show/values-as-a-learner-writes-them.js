print("text", 1.5, 1e21, -0, true, null, undefined, 10n, Symbol("s"))
print(["a", [1, {b: "c\n", "d e": []}]], {}, new Set([1, 2]), new Map([["k", {x: 1}]]))
console.log(left, () => 1, new Error("oops"), /a+/g, new Uint8Array(2))
const loop = {name: "loop"}
loop.self = loop
print(loop)
print()
//= prints:
//=   - text 1.5 1e+21 0 true null undefined 10 Symbol(s)
//=   - '["a", [1, {b: "c\n", "d e": []}]] {} Set {1, 2} Map {"k" => {x: 1}}'
//=   - '[function left] [function] Error: oops /a+/g [0, 0]'
//=   - '{name: "loop", self: {…}}'
//=   - ''
