title: Inside the machine
about: Patterns, chance, famous bugs and the perfect score.
