go(left, 2) go("right") go(stay, 2)
print(pac().x)
//= {ticks: 5, prints: ["12"]}
