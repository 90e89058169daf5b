title: Loops and functions
about: Say more with less, and give your own commands a name.
