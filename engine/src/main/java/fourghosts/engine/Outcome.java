package fourghosts.engine;

/** How a game stands when the moves stop. */
public enum Outcome {
    /** The moves ran out with Pac-Man still free. */
    FINISHED,
    /** The last board is empty. */
    CLEARED,
    /** The last life is gone. */
    CAUGHT;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
