title: Samples
about: One small lesson of each kind.
