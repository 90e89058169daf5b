title: Outsmart them
about: You know how they think. Now use it against them.
