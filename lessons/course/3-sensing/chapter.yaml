title: Sensing
about: Let your program look around, so that it works in mazes it has never seen.
