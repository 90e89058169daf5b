package fourghosts.engine;

/** What a ghost is doing. Only a roaming ghost is dangerous. */
public enum GhostState {
    WAITING,
    LEAVING,
    ROAMING,
    FRIGHTENED,
    EATEN;

    private final String word = Words.of(this);

    @Override
    public String toString() {
        return word;
    }
}
