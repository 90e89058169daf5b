package fourghosts.server.variant;

import fourghosts.engine.Move;
import fourghosts.engine.Tile;
import fourghosts.engine.solver.Command;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.lessons.source.Node;
import fourghosts.server.hint.LessonScripts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One learner's world, and the solver's route through it.
 *
 * @param spareTicks how much slower than the solver a run may be for the lesson's star
 * @param spareCommands and how much longer its code
 */
public record Variant(Layout layout, List<Move> moves, int spareTicks, int spareCommands) {

    /** An ordinary lesson with this world, and a goal, stars, solution and starter to match. */
    public Lesson of(Lesson lesson) {
        Node settings = lesson.files().yaml(LessonFiles.SETTINGS);
        UnaryOperator<Tile> tiles = layout.tiles(lesson);
        String solution = LessonScripts.spellings(lesson, moves).get(0);
        return lesson.withSettings(Map.of(
                        "world", layout.of(lesson.world()).toMap(),
                        "goal",
                                settings.get("goal").items().stream()
                                        .map(goal -> Flags.moved(goal, tiles))
                                        .toList(),
                        "stars",
                                settings.get("stars").items().stream()
                                        .map(star -> star(star, tiles))
                                        .toList()))
                .withFile(LessonFiles.SOLUTION, solution)
                .withFile(LessonFiles.STARTER, Starters.following(lesson, solution));
    }

    private @Nullable Object star(Node star, UnaryOperator<Tile> tiles) {
        Object moved = Flags.moved(star, tiles);
        if (!(moved instanceof Map<?, ?> keys)) {
            return moved;
        }
        Map<Object, Object> fitted = new LinkedHashMap<>(keys);
        fitted.replace("ticks", Math.min(Permissions.DEFAULT_MAX_TICKS, moves.size() + spareTicks));
        fitted.replace("commands", Command.of(moves).size() + spareCommands);
        return fitted;
    }
}
