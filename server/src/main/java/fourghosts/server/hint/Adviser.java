package fourghosts.server.hint;

import fourghosts.engine.Move;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Progress;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.solver.Hindsight;
import fourghosts.engine.solver.WayOut;
import fourghosts.lessons.Lesson;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/** Chooses what to ask the solver about a run. Every question has a fixed budget. */
final class Adviser {
    /** At most about a second of one core. */
    private static final long WORK = 1_200_000;

    private static final Hint NO_WAY_FOUND =
            Hint.saying("The solver found no way from here in the time that it had. Try a different start.");

    private final Replay replay;

    Adviser(Replay replay) {
        this.replay = replay;
    }

    /** Towards the lesson's goal, or failing that at least away from the ghost. */
    Hint inLesson(Lesson lesson) {
        Set<Move> moves = LessonScripts.allowedMoves(lesson);
        return towards(lesson.gameGoal(), moves).or(() -> escape(moves)).orElse(NO_WAY_FOUND);
    }

    /** Away from the ghost, or if none caught Pac-Man towards clearing the board. */
    Hint inPlayground() {
        Set<Move> moves = Set.copyOf(Move.ALL);
        return (replay.capture().isPresent() ? escape(moves) : towards(Goal.CLEAR, moves)).orElse(NO_WAY_FOUND);
    }

    private Optional<Hint> towards(Goal goal, Set<Move> moves) {
        if (Progress.of(goal, replay).isMet() && replay.capture().isEmpty()) {
            return Optional.of(Hint.saying("Your route already does all that the game asks of it."));
        }
        var hindsight = new Hindsight(replay, moves, WORK);
        return advise(latest -> hindsight.lastChance(goal, latest));
    }

    private Optional<Hint> escape(Set<Move> moves) {
        return advise(new Hindsight(replay, moves, WORK)::lastEscape);
    }

    /** The last moment may come while Pac-Man stands idle, but advice must fit on to the code. */
    private Optional<Hint> advise(IntFunction<Optional<WayOut>> lastWayOut) {
        int lastMove = replay.recording().ticks();
        return lastWayOut
                .apply(Integer.MAX_VALUE)
                .flatMap(last -> (last.tick() <= lastMove ? Optional.of(last) : lastWayOut.apply(lastMove))
                        .map(way -> Hint.of(replay, way, last.tick())));
    }
}
