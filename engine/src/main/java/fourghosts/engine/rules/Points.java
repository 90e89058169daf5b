package fourghosts.engine.rules;

/** What things are worth, under every rule set. */
public final class Points {
    public static final int DOT = 10;
    public static final int ENERGIZER = 50;

    /** The first ghost of a fright; each further one is worth double. */
    public static final int FIRST_GHOST = 200;

    /** The score that earns the one extra life, where there are lives. */
    public static final int EXTRA_LIFE = 10_000;

    private Points() {}
}
