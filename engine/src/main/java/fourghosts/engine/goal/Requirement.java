package fourghosts.engine.goal;

import fourghosts.engine.Tile;
import java.util.List;

/**
 * One part of a {@link Goal}, and one line of a learner's checklist. Most parts are achievements,
 * which stay met once they are met. The {@link Restriction}s hold until they are broken.
 */
public sealed interface Requirement {

    /** Whether this is one of the achievements that {@link Within} sets a deadline for. */
    default boolean isTimed() {
        return !(this instanceof Restriction || this instanceof Survive || this instanceof Within);
    }

    /** A part that holds from the start and is lost for good when it is broken. */
    sealed interface Restriction extends Requirement {}

    /** Stand on the tile at some time. */
    record Reach(Tile tile) implements Requirement {}

    /** Stand on each of up to {@value #MAX_TILES} tiles at some time, in the given order or in any. */
    record Visit(List<Tile> tiles, boolean inOrder) implements Requirement {
        public static final int MAX_TILES = Long.SIZE;

        public Visit {
            tiles = List.copyOf(tiles);
            if (tiles.size() > MAX_TILES) {
                throw new IllegalArgumentException("A goal can visit at most " + MAX_TILES + " tiles.");
            }
        }
    }

    /** Be on the tile when the run ends. It is met at the tick of the last arrival there. */
    record EndOn(Tile tile) implements Requirement {}

    /** Eat at least so many of one kind of thing. An energizer does not count as a dot. */
    record Eat(Edible what, int count) implements Requirement {}

    /** Eat all the food of so many boards; more than one needs rules that have levels. */
    record Clear(int boards) implements Requirement {
        public Clear() {
            this(1);
        }
    }

    /** Have at least this score. */
    record Score(int points) implements Requirement {}

    /** Get to this level under the Arcade or Sequel rules. */
    record ReachLevel(int level) implements Requirement {}

    /**
     * Still be free, with no life lost, at this time. Winning the game earlier counts, and what
     * happens later does not matter.
     */
    record Survive(double seconds) implements Requirement {}

    /** Never be caught, however long the run lasts. */
    record StayFree() implements Restriction {}

    /** Never walk into a wall. */
    record NoBumps() implements Restriction {}

    /** Never stand on any of these tiles. */
    record Avoid(List<Tile> tiles) implements Restriction {
        public Avoid {
            tiles = List.copyOf(tiles);
        }
    }

    /**
     * Meet the goal's achievements, other than {@link Survive}, by this tick, so that standing about
     * afterwards costs nothing. In a goal without any, the run itself must end by this tick.
     */
    record Within(int ticks) implements Requirement {}
}
