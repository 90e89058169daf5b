package fourghosts.engine.solver.search;

import fourghosts.engine.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One sweep of a beam search: tick by tick it plays every move from the best nodes so far. While
 * all nodes fit, that is a breadth-first search, and what it does not find does not exist. Its
 * memory grows with its width, not with its work, and its result is the same on any crew.
 */
public final class Beam {
    public static final int MAX_WIDTH = 1 << 16;

    private static final Move[] MOVES = Move.values();

    /**
     * @param width how many nodes go on from each tick, up to {@link #MAX_WIDTH}
     * @param perNiche how many of them may share a niche while others are waiting
     * @param patience how many ticks to go on for after the best rating last improved
     */
    public record Shape(int width, int perNiche, int patience) {}

    /**
     * @param arrival the moves to the first node that arrived
     * @param exhaustive whether no earlier arrival can exist, or none at all if there is none
     * @param work the ticks played
     */
    public record Sweep(Optional<List<Move>> arrival, boolean exhaustive, long work, Closest closest) {}

    /** The best rating that a sweep saw, and the moves that got it. */
    public record Closest(long rating, List<Move> moves) {}

    private record Worker(Quest quest, Node scratch) {}

    private final Crew crew;
    private final Shape shape;
    private final List<Worker> workers;
    private final Candidates candidates;
    private final long[] ticksPlayed;
    private List<Node> layer = new ArrayList<>();
    private List<Node> spare = new ArrayList<>();
    private int size;

    public Beam(Crew crew, Shape shape, Supplier<? extends Quest> quests, Node start) {
        this.crew = crew;
        this.shape = shape;
        layer.add(start.copy());
        size = layer.size();
        workers = Stream.generate(() -> new Worker(quests.get(), start.copy()))
                .limit(crew.shares())
                .toList();
        candidates = new Candidates(shape.width(), shape.perNiche(), shape.width() * MOVES.length);
        ticksPlayed = new long[crew.shares()];
    }

    /**
     * Searches until a node arrives, nothing is left to try, or it is told to
     * stop.
     *
     * @param mayGoOn is asked before each tick, with the work done so far
     */
    public Sweep sweep(LongPredicate mayGoOn) {
        long best = Quest.HOPELESS;
        Trail closest = Trail.EMPTY;
        int stalled = 0;
        while (size > 0 && stalled <= shape.patience() && mayGoOn.test(work())) {
            boolean exhaustive = !candidates.anyDropped();
            crew.divide(size, this::rateChildren);
            advance(candidates.choose(size * MOVES.length));
            if (size > 0 && candidates.bestRating() == Quest.ARRIVED) {
                List<Move> moves = layer.get(0).moves();
                return new Sweep(Optional.of(moves), exhaustive, work(), new Closest(Quest.ARRIVED, moves));
            }
            stalled++;
            if (size > 0 && candidates.bestRating() < best) {
                best = candidates.bestRating();
                closest = layer.get(0).trail();
                stalled = 0;
            }
        }
        return new Sweep(
                Optional.empty(), size == 0 && !candidates.anyDropped(), work(), new Closest(best, closest.moves()));
    }

    private void rateChildren(int share, int from, int to) {
        Quest quest = workers.get(share).quest();
        Node child = workers.get(share).scratch();
        int played = 0;
        for (int index = from; index < to; index++) {
            Node parent = layer.get(index);
            for (Move move : MOVES) {
                int slot = index * MOVES.length + move.index();
                long rating = Quest.HOPELESS;
                if (quest.allows(parent, move)) {
                    child.imitate(parent);
                    child.tryOut(move);
                    played++;
                    rating = quest.rate(child);
                }
                if (rating == Quest.HOPELESS) {
                    candidates.leaveEmpty(slot);
                } else {
                    int commands = parent.commandsWith(move);
                    candidates.offer(slot, rating, commands, quest.identity(child), quest.niche(child));
                }
            }
        }
        ticksPlayed[share] += played;
    }

    /** Plays the chosen moves again: that costs less than keeping every child's game would. */
    private void advance(int chosen) {
        while (spare.size() < chosen) {
            spare.add(layer.get(0).copy());
        }
        crew.divide(chosen, (share, from, to) -> {
            for (int index = from; index < to; index++) {
                int slot = candidates.chosenSlot(index);
                spare.get(index).follow(layer.get(slot / MOVES.length), MOVES[slot % MOVES.length]);
            }
        });
        size = chosen;
        List<Node> previous = layer;
        layer = spare;
        spare = previous;
    }

    private long work() {
        long work = 0;
        for (int share = 0; share < workers.size(); share++) {
            work += ticksPlayed[share] + workers.get(share).quest().ticksPlayed();
        }
        return work;
    }
}
