package fourghosts.server.sandbox.commands;

/** What the commands' work is charged, in statements that take about as long. */
final class Costs {
    static final int TICK = 20;
    static final int IMAGINED_TICK = 3;
    static final int FIELD = 2;
    static final int LOOK_UP = 2;
    static final int SHORTEST_WAY = 8;
    static final int REMARK = 10;
    static final int LETTERS_PER_STATEMENT = 4;
    static final int NEW_WORLD = 2_000;

    private Costs() {}
}
