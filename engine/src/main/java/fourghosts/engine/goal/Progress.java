package fourghosts.engine.goal;

import fourghosts.engine.game.Game;
import fourghosts.engine.goal.Requirement.Restriction;
import fourghosts.engine.goal.Requirement.Visit;
import fourghosts.engine.goal.Requirement.Within;
import fourghosts.engine.replay.Playhead;
import fourghosts.engine.replay.Replay;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * How far a game has come towards a goal. It is kept beside the game and told of every tick. Like
 * the game it is mutable and cheap to copy. Parts are numbered as in {@link Goal#parts}.
 */
public final class Progress {
    private static final int NEVER = -1;

    private static final int COUNT = 0;
    private static final int MET_AT = 1;
    private static final int BROKEN_AT = 2;
    private static final int FIELDS = 3;

    private final Goal goal;
    private final Requirement[] parts;
    private final long[] values;
    private int tick;

    /** The progress at the start of a game, or from its present frame on. */
    public Progress(Goal goal, Game start) {
        this(goal, goal.parts().toArray(Requirement[]::new));
        Arrays.fill(values, NEVER);
        for (int part = 0; part < parts.length; part++) {
            values[part * FIELDS + COUNT] = Counting.atStart(parts[part], start);
        }
        judgeAll(start);
    }

    private Progress(Goal goal, Requirement[] parts) {
        this.goal = goal;
        this.parts = parts;
        values = new long[parts.length * FIELDS];
    }

    /** The progress at the end of a replay, the wait for {@code minSeconds} included. */
    public static Progress of(Goal goal, Replay replay) {
        return of(goal, replay, Integer.MAX_VALUE);
    }

    /** The progress at a tick of a replay, or at its end if that comes first. */
    public static Progress of(Goal goal, Replay replay, int tick) {
        Playhead head = replay.start();
        var progress = new Progress(goal, head.game());
        while (head.game().tick() < tick && head.advance()) {
            progress.observe(head.game());
        }
        return progress;
    }

    public Progress copy() {
        var copy = new Progress(goal, parts);
        copy.copyFrom(this);
        return copy;
    }

    /** Makes this the same as another progress towards the same goal. */
    public void copyFrom(Progress other) {
        System.arraycopy(other.values, 0, values, 0, values.length);
        tick = other.tick;
    }

    /** Takes in the tick that the game has just played. */
    public void observe(Game game) {
        for (int part = 0; part < parts.length; part++) {
            values[part * FIELDS + COUNT] = Counting.after(parts[part], values[part * FIELDS + COUNT], game);
        }
        judgeAll(game);
    }

    private void judgeAll(Game game) {
        tick = game.tick();
        for (int part = 0; part < parts.length; part++) {
            Requirement requirement = parts[part];
            long count = values[part * FIELDS + COUNT];
            if (!isBroken(part) && !(requirement instanceof Within)) {
                boolean lost = Counting.isLost(requirement, count) && !isMetForGood(part);
                judge(part, !lost && Counting.isEnough(requirement, count, game), lost);
            }
        }
        for (int part = 0; part < parts.length; part++) {
            if (parts[part] instanceof Within within && !isBroken(part)) {
                boolean inTime = doneAt() <= within.ticks();
                values[part * FIELDS + MET_AT] = inTime ? doneAt() : NEVER;
                values[part * FIELDS + BROKEN_AT] = !inTime && tick > within.ticks() ? tick : NEVER;
            }
        }
    }

    public Goal goal() {
        return goal;
    }

    /** Whether the goal would be met if the run ended now. */
    public boolean isMet() {
        for (int part = 0; part < parts.length; part++) {
            if (!isMet(part)) {
                return false;
            }
        }
        return true;
    }

    public boolean isMet(int part) {
        return values[part * FIELDS + MET_AT] != NEVER;
    }

    /** Whether some part is lost for good. */
    public boolean isLost() {
        for (int part = 0; part < parts.length; part++) {
            if (isBroken(part)) {
                return true;
            }
        }
        return false;
    }

    /** See {@link Standing#count}. */
    public int count(int part) {
        long count = values[part * FIELDS + COUNT];
        return parts[part] instanceof Visit ? Long.bitCount(count) : (int) count;
    }

    /** Whether the nth tile of a {@link Visit} has been ticked off. */
    public boolean hasVisited(int part, int nth) {
        return (values[part * FIELDS + COUNT] >>> nth & 1) != 0;
    }

    /** A hash of what is still to do, without the ticks at which things were done. */
    public long key() {
        long key = 0;
        for (int part = 0; part < parts.length; part++) {
            key = (key + (isMet(part) ? 1 : values[part * FIELDS + COUNT] + 2)) * 0x9E3779B97F4A7C15L;
            key ^= key >>> 31;
        }
        return key;
    }

    /** How each part stands, in the goal's order. */
    public List<Standing> standings() {
        return IntStream.range(0, parts.length)
                .mapToObj(part ->
                        new Standing(parts[part], isMet(part), at(part, MET_AT), at(part, BROKEN_AT), count(part)))
                .toList();
    }

    private void judge(int part, boolean met, boolean lost) {
        if (lost) {
            values[part * FIELDS + BROKEN_AT] = tick;
        }
        if (!met) {
            values[part * FIELDS + MET_AT] = isMetForGood(part) ? values[part * FIELDS + MET_AT] : NEVER;
        } else if (!isMet(part) || parts[part] instanceof Restriction) {
            values[part * FIELDS + MET_AT] = tick;
        }
    }

    private boolean isMetForGood(int part) {
        return isMet(part) && !(parts[part] instanceof Restriction || parts[part] instanceof Requirement.EndOn);
    }

    private boolean isBroken(int part) {
        return values[part * FIELDS + BROKEN_AT] != NEVER;
    }

    /** The tick that {@link Within} goes by. */
    private long doneAt() {
        long last = NEVER;
        for (int part = 0; part < parts.length; part++) {
            if (parts[part].isTimed()) {
                last = Math.max(last, isMet(part) ? values[part * FIELDS + MET_AT] : Long.MAX_VALUE);
            }
        }
        return last == NEVER ? tick : last;
    }

    private OptionalInt at(int part, int field) {
        long value = values[part * FIELDS + field];
        return value == NEVER ? OptionalInt.empty() : OptionalInt.of((int) value);
    }
}
