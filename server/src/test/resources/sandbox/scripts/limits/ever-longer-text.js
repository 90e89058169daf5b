let text = "x"
while (true) text += text
//= {kind: memory, line: 2}
