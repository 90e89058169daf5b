const sum = (n) => (n === 0 ? 0 : [n].map((m) => m + sum(m - 1))[0])
print(sum(2400))
//= prints: ["2881200"]
