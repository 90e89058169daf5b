try {
  right(5)
} catch (e) {
  print("caught")
} finally {
  print("finally")
}
print("after")
//= world: {maze: ["#####", "# ..#", "#####"], pac: {x: 1, y: 1}}
//= outcome: cleared
//= ticks: 2
//= prints: []
