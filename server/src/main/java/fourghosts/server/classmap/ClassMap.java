package fourghosts.server.classmap;

import fourghosts.engine.GhostName;
import fourghosts.engine.replay.Board;
import fourghosts.lessons.goal.GoalItem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the map's page draws. Only {@link People} says who anybody is or holds anything that a learner typed.
 *
 * @param stamp changes whenever the rest does
 * @param mazes the lesson's own first; none in a predict lesson
 * @param notes what a reader needs to know about variants and hidden worlds
 * @param groups the commonest mistake first, and those who passed last
 * @param waiting those who were given the lesson and have not run it; it has no routes
 */
record ClassMap(
        String stamp,
        List<ShownMaze> mazes,
        List<String> notes,
        List<Group> groups,
        @Nullable Group waiting) {

    record ShownMaze(String title, Board board, List<GoalItem> goals) {}

    /**
     * @param cause the words that follow the count
     * @param people null on the projector
     */
    record Group(
            int count,
            String cause,
            @Nullable String advice,
            Cause.Kind kind,
            @Nullable GhostName ghost,
            List<Layer> layers,
            @Nullable People people) {}

    /**
     * A group's routes through one maze.
     *
     * @param hops {@code [x, y, next x, next y, learners]}
     * @param ends {@code [x, y, learners]}, the commonest first
     * @param films only on the projector
     */
    record Layer(int maze, List<List<Integer>> hops, List<List<Integer>> ends, List<Showing> films) {}

    record Showing(Film film, int learners) {}

    record People(List<Member> members, @Nullable Example example) {}

    record Member(String name, String path) {}

    /**
     * @param told what the learner was told
     * @param line where the run failed
     */
    record Example(
            Member member,
            String told,
            String code,
            @Nullable Integer line,
            boolean mirrored) {}
}
