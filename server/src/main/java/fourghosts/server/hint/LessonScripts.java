package fourghosts.server.hint;

import fourghosts.engine.Move;
import fourghosts.engine.Time;
import fourghosts.engine.solver.Command;
import fourghosts.engine.solver.ScriptWriter;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.script.Permissions;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fits the solver's moves to what a lesson lets a script say, and asks it to look like. */
public final class LessonScripts {
    private LessonScripts() {}

    /** The moves that the lesson has a command for. */
    public static Set<Move> allowedMoves(Lesson lesson) {
        Permissions may = lesson.permissions();
        boolean evenTicks = !lesson.world().rules().isCabinet();
        return Move.ALL.stream()
                .filter(move -> may.allows(move.toString())
                        || (move == Move.STAY ? evenTicks && may.allows("wait") : may.allows("go")))
                .collect(Collectors.toSet());
    }

    /** Scripts that all make these moves, plainest first, for goals that want a loop or a function. */
    public static List<String> spellings(Lesson lesson, List<Move> moves) {
        var writer = new ScriptWriter(command -> spell(command, lesson.permissions()));
        String looped = writer.withLoops(moves);
        return Stream.of(writer.withoutLoops(moves), looped, ScriptWriter.function("route", looped) + "route();\n")
                .distinct()
                .toList();
    }

    private static String spell(Command command, Permissions may) {
        if (may.allows(command.move().toString())) {
            return command.code();
        }
        return command.move() == Move.STAY
                ? "wait(" + Time.seconds((long) command.ticks() * Time.CLASSROOM_TICK) + ")"
                : "go(\"%s\", %d)".formatted(command.move(), command.ticks());
    }
}
