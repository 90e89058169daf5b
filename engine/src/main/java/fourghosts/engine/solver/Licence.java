package fourghosts.engine.solver;

/** What a route may do. The solver takes a further liberty only when it has ruled out the rest. */
enum Licence {
    /** No bumps and no life lost. */
    CLEAN,
    /** A bump turns Pac-Man on the spot, which moves Pinky's and Inky's aim. */
    BUMPS,
    /** Some goals can be met only on the way into a ghost. */
    CAPTURES
}
