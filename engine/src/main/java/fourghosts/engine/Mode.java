package fourghosts.engine;

/** Whether roaming ghosts head for their corners or their aims. Fright is not a mode. */
public enum Mode {
    SCATTER,
    CHASE;

    private final String word = Words.of(this);

    @Override
    public String toString() {
        return word;
    }
}
