package fourghosts.engine.solver.search;

import fourghosts.engine.Move;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
     * @param arrivals the nodes found, earliest first
     * @param exhaustive whether no earlier arrival can exist, or none at all if there is none
     * @param work the ticks played
     */
    public record Sweep(List<Node> arrivals, boolean exhaustive, long work) {}

    private record Worker(Quest quest, Node scratch) {}

    private final Crew crew;
    private final Shape shape;
    private final List<Worker> workers;
    private final Candidates candidates;
    private final boolean[] arrived;
    private final long[] ticksPlayed;
    private List<Node> layer = new ArrayList<>();
    private List<Node> spare = new ArrayList<>();
    private int size;

    public Beam(Crew crew, Shape shape, Supplier<? extends Quest> quests, List<Node> starts) {
        this.crew = crew;
        this.shape = shape;
        starts.stream().limit(shape.width()).map(Node::copy).forEach(layer::add);
        size = layer.size();
        workers = Stream.generate(() -> new Worker(quests.get(), starts.get(0).copy()))
                .limit(crew.shares())
                .toList();
        candidates = new Candidates(shape.width(), shape.perNiche(), shape.width() * MOVES.length);
        arrived = new boolean[shape.width() * MOVES.length];
        ticksPlayed = new long[crew.shares()];
    }

    /**
     * Searches until it has the wanted number of arrivals, nothing is left to try, or it is told to
     * stop.
     *
     * @param mayGoOn is asked before each tick, with the work done so far
     */
    public Sweep sweep(int wanted, LongPredicate mayGoOn) {
        var arrivals = new ArrayList<Node>();
        int best = Quest.HOPELESS;
        int stalled = 0;
        while (size > 0 && stalled <= shape.patience() && mayGoOn.test(work())) {
            boolean exhaustive = !candidates.anyDropped();
            crew.divide(size, this::rateChildren);
            advance(candidates.choose(size * MOVES.length), arrivals, wanted);
            if (arrivals.size() >= wanted) {
                return new Sweep(arrivals, exhaustive, work());
            }
            stalled = size > 0 && candidates.bestRating() < best ? 0 : stalled + 1;
            best = stalled == 0 ? candidates.bestRating() : best;
        }
        return new Sweep(arrivals, size == 0 && !candidates.anyDropped(), work());
    }

    private void rateChildren(int share, int from, int to) {
        Quest quest = workers.get(share).quest();
        Node child = workers.get(share).scratch();
        int played = 0;
        for (int index = from; index < to; index++) {
            Node parent = layer.get(index);
            for (Move move : MOVES) {
                int slot = index * MOVES.length + move.index();
                int rating = Quest.HOPELESS;
                if (quest.allows(parent, move)) {
                    child.imitate(parent);
                    child.tryOut(move);
                    played++;
                    rating = quest.rate(child);
                }
                arrived[slot] = rating == Quest.ARRIVED;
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
    private void advance(int chosen, List<Node> arrivals, int wanted) {
        while (spare.size() < chosen) {
            spare.add(layer.get(0).copy());
        }
        crew.divide(chosen, (share, from, to) -> {
            for (int index = from; index < to; index++) {
                int slot = candidates.chosenSlot(index);
                spare.get(index).follow(layer.get(slot / MOVES.length), MOVES[slot % MOVES.length]);
            }
        });
        size = 0;
        for (int index = 0; index < chosen; index++) {
            if (!arrived[candidates.chosenSlot(index)]) {
                Collections.swap(spare, size++, index);
            } else if (arrivals.size() < wanted) {
                arrivals.add(spare.get(index).copy());
            }
        }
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
