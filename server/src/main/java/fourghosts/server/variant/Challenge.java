package fourghosts.server.variant;

import fourghosts.engine.Move;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Progress;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.world.World;
import fourghosts.lessons.Lesson;
import java.util.List;

/** A world and a goal, against which any list of moves can be tried. */
record Challenge(World world, Goal goal) {

    static Challenge of(Lesson lesson, Layout layout) {
        return new Challenge(layout.of(lesson.world()), Flags.moved(lesson.gameGoal(), layout.tiles(lesson)));
    }

    boolean isMetBy(List<Move> moves) {
        return Progress.of(goal, new Replay(world, Recording.of(moves))).isMet();
    }

    /** From the same start to the same flags, one route would nearly always do for both, whatever the ghosts. */
    boolean isLike(Challenge other) {
        return world.pac().tile().equals(other.world.pac().tile())
                && goal.equals(other.goal)
                && world.maze().equals(other.world.maze());
    }
}
