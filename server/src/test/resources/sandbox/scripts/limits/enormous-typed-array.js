new Float64Array(1e9)
//= {kind: memory, line: 1}
