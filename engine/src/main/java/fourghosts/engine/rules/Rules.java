package fourghosts.engine.rules;

import fourghosts.engine.Mode;
import fourghosts.engine.Time;
import fourghosts.engine.Words;
import java.util.List;

/** The three rule sets, as the data that the one game loop reads. */
public enum Rules {
    /** Simple enough for pencil and paper: even ticks, one board, one life. */
    CLASSROOM(100 * Time.CLASSROOM_TICK, 0, 0),
    /** The cabinet's rules on the tile grid. */
    ARCADE(640 * Time.SIXTIETH, Time.SIXTIETH, 3 * Time.SIXTIETH),
    /** The Arcade rules with four mazes, chance and wandering fruit. */
    SEQUEL(640 * Time.SIXTIETH, Time.SIXTIETH, 3 * Time.SIXTIETH);

    /** Stored games carry this. Raise it, and keep the old play, if a rule or built-in maze changes. */
    public static final int VERSION = 1;

    public static final List<Double> CLASSROOM_SCHEDULE = List.of(7.0, 20.0, 7.0, 20.0, 5.0, 20.0, 5.0);

    private static final List<Phase> FROM_1 = Phase.alternating(CLASSROOM_SCHEDULE);
    private static final List<Phase> FROM_2 = Phase.alternating(List.of(7.0, 20.0, 7.0, 20.0, 5.0, 1033.0, 1.0 / 60));
    private static final List<Phase> FROM_5 = Phase.alternating(List.of(5.0, 20.0, 5.0, 20.0, 5.0, 1037.0, 1.0 / 60));

    private final int tileProgress;
    private final int dotDelay;
    private final int energizerDelay;

    Rules(int tileProgress, int dotDelay, int energizerDelay) {
        this.tileProgress = tileProgress;
        this.dotDelay = dotDelay;
        this.energizerDelay = energizerDelay;
    }

    /** The progress that crosses one tile, where progress is per cent of speed times time units. */
    public int tileProgress() {
        return tileProgress;
    }

    /** The time that eating a dot adds to a tick. */
    public int dotDelay() {
        return dotDelay;
    }

    public int energizerDelay() {
        return energizerDelay;
    }

    /**
     * Whether the rules follow a cabinet: levels, lives, fruit, the cabinet's corners, the up
     * overflow, and a house that counts dots, turns blue and lets its ghosts out heading left.
     */
    public boolean isCabinet() {
        return this != CLASSROOM;
    }

    public Level level(int level) {
        return isCabinet() ? Level.arcade(level) : Level.CLASSROOM;
    }

    public List<Phase> schedule(int level) {
        List<Phase> cabinet = level >= 5 ? FROM_5 : level >= 2 ? FROM_2 : FROM_1;
        if (this != SEQUEL) {
            return cabinet;
        }
        return List.of(cabinet.get(0), cabinet.get(1), new Phase(Mode.CHASE, Phase.FOR_EVER));
    }

    public boolean hasNoUpTiles() {
        return this == ARCADE;
    }

    public boolean hasSlowTunnels(int level) {
        return this == ARCADE || (this == SEQUEL && level <= 3);
    }

    /** Whether Blinky and Pinky pick corners by chance in the opening scatter. */
    public boolean hasRandomOpening() {
        return this == SEQUEL;
    }

    public boolean hasWanderingFruit() {
        return this == SEQUEL;
    }

    /** The counts of food eaten at which a fruit comes. */
    public List<Integer> fruitDots() {
        return switch (this) {
            case CLASSROOM -> List.of();
            case ARCADE -> List.of(70, 170);
            case SEQUEL -> List.of(64, 176);
        };
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
