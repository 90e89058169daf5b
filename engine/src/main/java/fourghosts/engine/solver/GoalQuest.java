package fourghosts.engine.solver;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Move;
import fourghosts.engine.game.Game;
import fourghosts.engine.goal.Edible;
import fourghosts.engine.goal.Progress;
import fourghosts.engine.goal.Requirement;
import fourghosts.engine.solver.search.Hashes;
import fourghosts.engine.solver.search.Node;
import fourghosts.engine.solver.search.Quest;
import fourghosts.engine.world.World;
import java.util.List;

/** Steers a beam towards a goal, and throws away only what is certain to fail or to take too long. */
final class GoalQuest implements Quest {
    private final List<Requirement> parts;
    private final Atlas atlas;
    private final Licence licence;
    private final Style style;
    private final Compass compass;
    private final Node waiter;
    private final int firstTick;
    private final int lastTick;
    private final int deadline;
    private final int allowedMoves;
    private final boolean mayStay;
    private final boolean facingMatters;
    private final boolean goalIsAboutDots;
    private final boolean dotsMatter;
    private long ticksPlayed;

    /**
     * @param lastTick the tick by which the moves must be over
     */
    GoalQuest(Puzzle puzzle, Atlas atlas, Licence licence, Style style, int lastTick) {
        this.atlas = atlas;
        this.licence = licence;
        this.style = style;
        this.lastTick = lastTick;
        Game game = puzzle.game();
        World world = game.world();
        firstTick = game.tick();
        parts = puzzle.progress().goal().parts();
        compass = new Compass(style);
        waiter = new Node(game, puzzle.progress());
        deadline = parts.stream()
                .mapToInt(part -> part instanceof Requirement.Within in ? in.ticks() : Integer.MAX_VALUE)
                .min()
                .orElse(Integer.MAX_VALUE);
        allowedMoves =
                puzzle.moves().stream().mapToInt(move -> 1 << move.index()).sum();
        mayStay = puzzle.moves().contains(Move.STAY);
        facingMatters = world.hasGhost(GhostName.PINKY) || world.hasGhost(GhostName.INKY);
        goalIsAboutDots = parts.stream().anyMatch(GoalQuest::isAboutDots);
        int horizon = waitsForTime(waiter) ? lastTick : Math.min(lastTick, deadline);
        // In the Classroom a dot changes nothing unless it is the last.
        dotsMatter = goalIsAboutDots || world.rules().isCabinet() || game.foodLeft() <= horizon - game.tick();
    }

    private static boolean isAboutDots(Requirement part) {
        return part instanceof Requirement.Clear
                || part instanceof Requirement.ReachLevel
                || part instanceof Requirement.Score
                || (part instanceof Requirement.Eat eat && (eat.what() == Edible.DOT || eat.what() == Edible.FRUIT));
    }

    @Override
    public boolean allows(Node node, Move move) {
        if ((allowedMoves >> move.index() & 1) == 0) {
            return false;
        }
        Direction direction = move.direction();
        if (direction == null || node.game().canGo(direction)) {
            return true;
        }
        boolean sameAsStaying = !facingMatters || direction == node.game().facing();
        return licence != Licence.CLEAN && !(mayStay && sameAsStaying);
    }

    @Override
    public long rate(Node node) {
        Game game = node.game();
        if (hasFailed(node) || game.tick() > lastTick) {
            return HOPELESS;
        } else if (mayStop(node)) {
            return ARRIVED;
        } else if (game.isOver() || game.tick() == lastTick) {
            return HOPELESS;
        }
        Terrain terrain = atlas.of(game);
        return hasTime(node, terrain) ? compass.guess(node, terrain) : HOPELESS;
    }

    @Override
    public long identity(Node node) {
        Game game = node.game();
        long key = Hashes.mix(
                dotsMatter ? game.key() : game.keyWithoutFood(), node.progress().key());
        return waitsForTime(node) ? Hashes.mix(key, game.clock()) : key;
    }

    @Override
    public long niche(Node node) {
        Game game = node.game();
        long kind;
        if (!goalIsAboutDots) {
            kind = Hashes.mix(node.progress().key(), atlas.of(game).energizersLeft(game));
        } else {
            kind = style == Style.THRIFTY ? node.foodKey() : atlas.of(game).energizersLeft(game);
        }
        return Hashes.mix(kind, game.pacIndex() * 2L + (game.frightLeft() > 0 ? 1 : 0));
    }

    @Override
    public long ticksPlayed() {
        return ticksPlayed;
    }

    private boolean hasFailed(Node node) {
        boolean caught = node.game().lostLife() && node.game().tick() > firstTick;
        return node.progress().isLost() || (caught && licence != Licence.CAPTURES);
    }

    /** Whether a script that ends here meets the goal, after any wait for minSeconds. */
    private boolean mayStop(Node node) {
        if (!node.game().isBeforeMinSeconds()) {
            return node.progress().isMet();
        }
        if (!onlyTimeIsMissing(node.progress()) && node.game().frightLeft() == 0) {
            return false;
        }
        waiter.imitate(node);
        while (waiter.game().isBeforeMinSeconds() && !hasFailed(waiter)) {
            waiter.tryOut(Move.STAY);
            ticksPlayed++;
        }
        return !hasFailed(waiter) && waiter.progress().isMet();
    }

    private boolean onlyTimeIsMissing(Progress progress) {
        for (int part = 0; part < parts.size(); part++) {
            if (!progress.isMet(part) && parts.get(part).isTimed()) {
                return false;
            }
        }
        return true;
    }

    private boolean hasTime(Node node, Terrain terrain) {
        Game game = node.game();
        for (int part = 0; part < parts.size(); part++) {
            if (!node.progress().isMet(part)) {
                int moves = Bounds.moves(node.progress(), part, game, terrain, licence);
                int limit = parts.get(part).isTimed() ? Math.min(deadline, lastTick) : lastTick;
                if (moves == Bounds.NEVER || moves > limit - game.tick()) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean waitsForTime(Node node) {
        return Compass.timeToWait(node) > 0;
    }
}
