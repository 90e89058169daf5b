title: Any hall
task: Eat every dot, however long the hall is.
world:
  maze: {style: hall, width: 8, height: 3}
hidden:
  - {count: 4, maze: {style: hall, width: 12..30, height: 3}}
commands: [moves, can_go]
goal: clear
stars:
  - uses: while-loop
  - no-bumps
mistakes:
  - code: right(5)
    when: {hidden: true, not: {uses: can_go}}
    say: This hall is longer. Ask `can_go` instead of counting.
