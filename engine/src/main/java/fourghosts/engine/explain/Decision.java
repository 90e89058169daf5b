package fourghosts.engine.explain;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostState;
import fourghosts.engine.Tile;
import fourghosts.engine.Time;
import fourghosts.engine.Words;
import fourghosts.engine.explain.Candidate.Status;
import fourghosts.engine.game.EventType;
import fourghosts.engine.game.Game;
import fourghosts.engine.game.Ghost;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.rules.Rules;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a ghost's four directions compare, and the sentence that says why one wins. */
record Decision(List<Candidate> candidates, String sentence) {

    static Decision of(Game game, Ghost ghost) {
        if (ghost.state() == GhostState.WAITING) {
            return new Decision(List.of(), waiting(ghost));
        }
        List<Candidate> candidates = Direction.ALL.stream()
                .map(way -> candidate(game.maze(), ghost, way))
                .toList();
        return new Decision(candidates, sentence(game, ghost, candidates));
    }

    private static String waiting(Ghost ghost) {
        String name = ghost.name().title();
        return ghost.leavesByClock()
                ? "%s waits until %s after the start."
                        .formatted(name, Time.text(ghost.start().release()))
                : name + " waits until enough dots are eaten, or until Pac-Man stops eating for a while.";
    }

    private static Candidate candidate(Maze maze, Ghost ghost, Direction way) {
        Tile tile = ghost.tile().step(way);
        Direction next = ghost.next();
        Tile target = ghost.target();
        Status barred = way == next ? null : obstacle(maze, ghost, way);
        if (barred != null) {
            return new Candidate(way, tile.toList(), barred, null, null);
        }
        if (ghost.state() != GhostState.ROAMING || next == null || target == null || isReversing(ghost)) {
            return new Candidate(way, tile.toList(), way == next ? Status.CHOSEN : Status.OPEN, null, null);
        }
        long distance = tile.squaredDistanceTo(target);
        Status beaten = distance == ghost.chosenTile().squaredDistanceTo(target) ? Status.TIED : Status.FARTHER;
        return new Candidate(
                way, tile.toList(), way == next ? Status.CHOSEN : beaten, distance, AimWorking.squares(tile, target));
    }

    private static @Nullable Status obstacle(Maze maze, Ghost ghost, Direction way) {
        Cell cell = maze.cell(maze.neighbour(ghost.tile(), way));
        if (isOnErrand(ghost)) {
            return cell == Cell.WALL ? Status.WALL : null;
        }
        if (!cell.isWalkable()) {
            return Status.WALL;
        }
        if (way == ghost.heading().opposite()) {
            return Status.BACK;
        }
        return way == Direction.UP && ghost.isBarredFromUp() ? Status.NO_UP : null;
    }

    private static boolean isOnErrand(Ghost ghost) {
        return ghost.state() == GhostState.LEAVING || ghost.state() == GhostState.EATEN;
    }

    private static boolean isReversing(Ghost ghost) {
        return ghost.next() == ghost.heading().opposite();
    }

    private static String sentence(Game game, Ghost ghost, List<Candidate> candidates) {
        String name = ghost.name().title();
        Direction next = ghost.next();
        if (next == null) {
            boolean there = ghost.state() == GhostState.EATEN && ghost.tile().equals(ghost.target());
            return name + (there ? " is already there, so he stays." : " has no way to go, so he stays.");
        }
        String goes = name + " goes " + next;
        if (isOnErrand(ghost)) {
            return goes + ", the first step of a shortest path.";
        }
        if (isReversing(ghost)) {

            return ghost.owesReversal()
                    ? goes + ": " + causeOfReversal(game, ghost) + " makes him turn back."
                    : goes + ": this is a dead end, so he turns back.";
        }
        if (ghost.choices() == 1) {
            boolean noUp = candidates.get(0).status() == Status.NO_UP;
            return goes + ", his only way: "
                    + (noUp ? "he may not turn up here." : "a ghost never turns back by choice.");
        }
        if (ghost.state() == GhostState.FRIGHTENED) {
            return goes + ", picked by chance from " + ghost.choices() + " open ways.";
        }
        return goes + nearest(candidates, candidates.get(next.index()));
    }

    private static String causeOfReversal(Game game, Ghost ghost) {
        if (ghost.state() == GhostState.FRIGHTENED) {
            return "the energizer";
        }
        Rules rules = game.world().rules();
        if (rules.level(game.level()).frightSeconds() == 0 && !game.happened(EventType.MODE)) {
            return game.happened(EventType.ENERGIZER) ? "the energizer" : "the schedule or an energizer";
        }
        return game.happened(EventType.MODE) ? "a change of mode" : "the schedule";
    }

    private static String nearest(List<Candidate> candidates, Candidate chosen) {
        List<Direction> tied =
                having(candidates, Status.TIED).map(Candidate::direction).toList();
        if (!tied.isEmpty()) {
            return ": it ties with %s at %s, and ties go in the order up, left, down, right."
                    .formatted(Words.list(tied, "and"), chosen.distance());
        }
        List<String> others = having(candidates, Status.FARTHER)
                .map(it -> it.distance() + " for " + it.direction())
                .toList();
        return ": that tile's squared distance, %s, beats %s.".formatted(chosen.distance(), Words.list(others, "and"));
    }

    private static Stream<Candidate> having(List<Candidate> candidates, Status status) {
        return candidates.stream().filter(candidate -> candidate.status() == status);
    }
}
