title: Moves
about: Tell Pac-Man where to go, one command at a time.
