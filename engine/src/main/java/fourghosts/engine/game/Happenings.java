package fourghosts.engine.game;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.rules.Points;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A tick's events packed into one long, so that the game notes them without allocating. The low 16
 * bits are {@link EventType}s; the details follow.
 */
final class Happenings {
    /** Four bits each, by ghost index. */
    private static final int REVERSED = 16;

    private static final int RELEASED = 20;
    private static final int CATCHER = 24;

    /** Three bits a ghost: 1 if it was the first eaten in this fright, 2 if the second, and so on. */
    private static final int EATEN = 28;

    /** Twelve bits: Pac-Man's tile after his step, which a new round then changes. */
    private static final int PLACE = 40;

    /** The fruit's points in hundreds. */
    private static final int FRUIT = 52;

    private Happenings() {}

    static boolean has(long events, EventType type) {
        return (events & type.bit()) != 0;
    }

    static long place(int tile) {
        return (long) tile << PLACE;
    }

    static long reversal(int ghost) {
        return EventType.REVERSAL.bit() | 1L << (REVERSED + ghost);
    }

    static long withoutReversal(long events, int ghost) {
        long others = events & ~(1L << (REVERSED + ghost));
        return (others >> REVERSED & 15) == 0 ? others & ~EventType.REVERSAL.bit() : others;
    }

    static long release(int ghost) {
        return EventType.RELEASE.bit() | 1L << (RELEASED + ghost);
    }

    static long catcher(int ghost) {
        return 1L << (CATCHER + ghost);
    }

    static boolean hasCatcher(long events) {
        return (events >> CATCHER & 15) != 0;
    }

    static long ghostEaten(int ghost, int nth) {
        return EventType.GHOST_EATEN.bit() | (long) nth << (EATEN + 3 * ghost);
    }

    /** 0 if the ghost was not eaten in this tick. */
    static int eatenAs(long events, int ghost) {
        return (int) (events >> (EATEN + 3 * ghost) & 7);
    }

    static int prize(int nth) {
        return Points.FIRST_GHOST << (nth - 1);
    }

    static long fruitEaten(int points) {
        return EventType.FRUIT_EATEN.bit() | (long) (points / 100) << FRUIT;
    }

    static List<Event> unpack(long events) {
        List<Event> list = new ArrayList<>();
        Tile place = Tile.at((int) (events >> PLACE & 0xFFF));
        for (EventType type : EventType.values()) {
            if (has(events, type)) {
                list.addAll(describe(events, type, place));
            }
        }
        return list;
    }

    private static List<Event> describe(long events, EventType type, Tile place) {
        int x = place.x();
        int y = place.y();
        return switch (type) {
            case BUMP, LEVEL, CLEARED -> List.of(new Event(type, null, x, y, null));
            case DOT -> List.of(new Event(type, null, x, y, Points.DOT));
            case ENERGIZER -> List.of(new Event(type, null, x, y, Points.ENERGIZER));
            case FRUIT_EATEN -> List.of(new Event(type, null, x, y, 100 * (int) (events >>> FRUIT)));
            case FRIGHT_OVER, MODE, EXTRA_LIFE -> List.of(new Event(type, null, null, null, null));
            case GHOST_EATEN ->
                GhostName.ALL.stream()
                        .filter(ghost -> eatenAs(events, ghost.index()) > 0)
                        .map(ghost -> new Event(type, ghost, x, y, prize(eatenAs(events, ghost.index()))))
                        .toList();
            case REVERSAL, RELEASE ->
                ghosts(events, type == EventType.REVERSAL ? REVERSED : RELEASED)
                        .map(ghost -> new Event(type, ghost, null, null, null))
                        .toList();
            case DEATH, CAUGHT ->
                ghosts(events, CATCHER)
                        .map(ghost -> new Event(type, ghost, x, y, null))
                        .toList();
        };
    }

    private static Stream<GhostName> ghosts(long events, int field) {
        return GhostName.ALL.stream().filter(ghost -> (events >> (field + ghost.index()) & 1) != 0);
    }
}
