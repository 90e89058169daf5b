package fourghosts.lessons;

import fourghosts.engine.Move;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.world.World;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.script.CodeShape;
import java.util.List;
import java.util.Map;

/** Small lessons and runs for tests. */
public final class Lessons {
    private Lessons() {}

    /** A lesson whose lesson.yaml is a title, on line 1, and then these lines. */
    public static Lesson with(String yaml) {
        return Lesson.read(
                "test", Chapter.EXTRA, Map.of("lesson.yaml", "title: Test\n" + yaml, "solution.js", "left()"));
    }

    /** A letter a tick: U, L, D, R, or S to stay. */
    public static Run run(World world, String letters) {
        List<Move> moves = letters.chars()
                .mapToObj(letter -> Move.at("ULDRS".indexOf(letter)))
                .toList();
        return new Run(new Replay(world, Recording.of(moves)), null, "", CodeShape.EMPTY);
    }
}
