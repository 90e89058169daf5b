title: Coordinates
task: Click three tiles by their coordinates, then work out where two programs end. Get all five right in a row.
world:
  maze: |
    ############
    #          #
    #          #
    #          #
    #          #
    #          #
    #          #
    #          #
    ############
  pac: {x: 2, y: 1, facing: right}
questions:
  - {ask: tile}
  - {ask: tile}
  - {ask: tile}
  - {ask: end, moves: 2}
  - {ask: end, moves: 3}
try: Which tile is (0, 0)? Could Pac-Man ever stand on it?
hints:
  - Across first, then down. Think of walking along a landing, then going down the stairs.
  - Find the first number along the top edge, and the second down the left edge. Click where that column and row meet.
  - For a program, take one line at a time. `right` adds to $x$ and `left` takes away. `down` adds to $y$ and `up` takes away.
moments:
  - {text: "Going down has made $y$ bigger, from 1 to 5.", tick: 9, pac: [7, 5]}
  - {text: "Going up has made $y$ smaller, from 5 to 3.", tick: 14, pac: [4, 3]}
mistakes:
  - {when: {ask: tile, picked: swapped}, say: "Your two numbers swapped places. The first counts across, and the second counts down."}
  - {when: {ask: tile, picked: flipped}, say: "You counted up from the bottom, as on a graph. Here y counts down from the top."}
  - {when: {ask: tile, picked: near}, say: "Just one tile out! Counting starts at 0, so use the numbers on the edges."}
  - {when: {ask: end, picked: near}, say: Just one tile out! Don't count the tile that each move starts from.}
  - {when: {ask: end}, say: Follow the program with your finger. Each line starts where the last one stopped.}
claims:
  - {code: example, all: [{tick: 0, pac: [2, 1]}, {tick: 5, pac: [7, 1]}, {tick: 12, pac: [4, 5]}]}
teacher:
  aim: Read screen coordinates, in which y grows downwards, and trace a program by hand.
  minutes: 7
  topics: [coordinates, tracing a program]
  needs: [turning-corners]
  note: Pupils who are good at graphs slip most often here. Screens count from the top left because old televisions drew the picture from there, line by line.
