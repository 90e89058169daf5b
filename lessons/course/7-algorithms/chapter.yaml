title: Algorithms
about: Search, plan and look ahead, until your bot plays by itself.
