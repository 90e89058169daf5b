package fourghosts.engine.rules;

import static fourghosts.engine.rules.Fruit.APPLE;
import static fourghosts.engine.rules.Fruit.BELL;
import static fourghosts.engine.rules.Fruit.CHERRIES;
import static fourghosts.engine.rules.Fruit.FLAGSHIP;
import static fourghosts.engine.rules.Fruit.GRAPES;
import static fourghosts.engine.rules.Fruit.KEY;
import static fourghosts.engine.rules.Fruit.PEACH;
import static fourghosts.engine.rules.Fruit.STRAWBERRY;

import java.util.List;

/**
 * A row of the level table.
 *
 * @param fruit the Arcade fruit
 * @param elroyDots food left at which Blinky becomes Elroy; he speeds up again at half as much
 * @param flashes how often frightened ghosts flash before they recover
 */
public record Level(Fruit fruit, Speeds speeds, int elroyDots, int frightSeconds, int flashes) {
    /** Per cent of full speed. */
    public record Speeds(int pac, int ghost, int tunnel, int elroy, int fastElroy, int pacInFright, int frightened) {}

    public static final int NO_ELROY = -2;

    static final Level CLASSROOM = new Level(CHERRIES, new Speeds(100, 100, 100, 100, 100, 100, 50), NO_ELROY, 6, 5);

    private static final Speeds FROM_1 = new Speeds(80, 75, 40, 80, 85, 90, 50);
    private static final Speeds FROM_2 = new Speeds(90, 85, 45, 90, 95, 95, 55);
    private static final Speeds FROM_5 = new Speeds(100, 95, 50, 100, 105, 100, 60);
    private static final Speeds FROM_21 = new Speeds(90, 95, 50, 100, 105, 90, 60);

    private static final List<Level> TABLE = List.of(
            new Level(CHERRIES, FROM_1, 20, 6, 5),
            new Level(STRAWBERRY, FROM_2, 30, 5, 5),
            new Level(PEACH, FROM_2, 40, 4, 5),
            new Level(PEACH, FROM_2, 40, 3, 5),
            new Level(APPLE, FROM_5, 40, 2, 5),
            new Level(APPLE, FROM_5, 50, 5, 5),
            new Level(GRAPES, FROM_5, 50, 2, 5),
            new Level(GRAPES, FROM_5, 50, 2, 5),
            new Level(FLAGSHIP, FROM_5, 60, 1, 3),
            new Level(FLAGSHIP, FROM_5, 60, 5, 5),
            new Level(BELL, FROM_5, 60, 2, 5),
            new Level(BELL, FROM_5, 80, 1, 3),
            new Level(KEY, FROM_5, 80, 1, 3),
            new Level(KEY, FROM_5, 80, 3, 5),
            new Level(KEY, FROM_5, 100, 1, 3),
            new Level(KEY, FROM_5, 100, 1, 3),
            new Level(KEY, FROM_5, 100, 0, 0),
            new Level(KEY, FROM_5, 100, 1, 3),
            new Level(KEY, FROM_5, 120, 0, 0),
            new Level(KEY, FROM_5, 120, 0, 0),
            new Level(KEY, FROM_21, 120, 0, 0));

    /** The cabinet's row for a level from 1 up; the last row holds for ever. */
    public static Level arcade(int level) {
        return TABLE.get(Math.min(level, TABLE.size()) - 1);
    }
}
