package fourghosts.engine.rules;

import fourghosts.engine.Words;
import java.util.EnumSet;
import java.util.List;

/** The bonus fruit of both cabinets. */
public enum Fruit {
    CHERRIES(100),
    STRAWBERRY(300),
    PEACH(500),
    APPLE(700),
    GRAPES(1000),
    FLAGSHIP(2000),
    BELL(3000),
    KEY(5000),
    SEQUEL_CHERRIES(100),
    SEQUEL_STRAWBERRY(200),
    SEQUEL_ORANGE(500),
    SEQUEL_PRETZEL(700),
    SEQUEL_APPLE(1000),
    SEQUEL_PEAR(2000),
    SEQUEL_BANANA(5000);

    /** The Sequel's fruit for levels 1 to 7; later levels pick one of these by chance. */
    public static final List<Fruit> OF_THE_SEQUEL = List.copyOf(EnumSet.range(SEQUEL_CHERRIES, SEQUEL_BANANA));

    private final int points;
    private final String word = Words.of(this).replace("sequel-", "");

    Fruit(int points) {
        this.points = points;
    }

    public int points() {
        return points;
    }

    @Override
    public String toString() {
        return word;
    }
}
