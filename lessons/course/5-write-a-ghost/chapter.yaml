title: Write a ghost
about: Turn each rule into code, crack a mystery ghost, then invent your own.
