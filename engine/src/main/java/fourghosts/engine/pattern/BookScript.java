package fourghosts.engine.pattern;

import fourghosts.engine.Move;
import fourghosts.engine.solver.ScriptWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.regex.MatchResult;

/**
 * A pattern book as a script, and back. Each pattern is a function under a comment that lists its
 * levels, so the script is all that an interrupted search, or the book's page, needs.
 */
public final class BookScript {
    private static final String TITLE = "// The pattern book:";
    private static final java.util.regex.Pattern FUNCTION =
            java.util.regex.Pattern.compile("// Levels? ([\\d, to]+)\\Rfunction \\w+\\(\\) \\{([^}]*)}");
    private static final java.util.regex.Pattern RANGE =
            java.util.regex.Pattern.compile("(\\d{1,3})(?: to (\\d{1,3}))?");
    private static final java.util.regex.Pattern COMMAND =
            java.util.regex.Pattern.compile("(up|left|down|right|stay)\\((\\d{1,4})\\)");

    private BookScript() {}

    public static String write(PatternBook book) {
        var script = new StringBuilder(heading(book));
        for (Pattern pattern : book.patterns()) {
            List<Integer> levels = book.levelsOf(pattern);
            script.append("\n// ").append(LevelRun.title(levels)).append('\n');
            script.append(ScriptWriter.function(nameOf(levels), ScriptWriter.plain(pattern.moves())));
        }
        var calls = new TreeMap<Integer, String>();
        for (Pattern pattern : book.patterns()) {
            List<Integer> levels = book.levelsOf(pattern);
            String call = nameOf(levels) + "();\n";
            for (LevelRun run : LevelRun.of(levels)) {
                calls.put(run.first(), run.size() > 2 ? ScriptWriter.loop(run.size(), call) : call.repeat(run.size()));
            }
        }
        return script.append('\n').append(String.join("", calls.values())).toString();
    }

    public static boolean isBook(String script) {
        return script.startsWith(TITLE);
    }

    /** Reads what {@link #write} wrote; anything else in the text is passed over. */
    public static PatternBook read(String script) {
        var byLevel = new TreeMap<Integer, Pattern>();
        for (MatchResult function : FUNCTION.matcher(script).results().toList()) {
            var pattern = new Pattern(moves(function.group(2)));
            for (MatchResult range : RANGE.matcher(function.group(1)).results().toList()) {
                int first = Integer.parseInt(range.group(1));
                int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
                for (int level = Math.max(first, 1); level <= Math.min(last, PerfectGame.LAST_LEVEL); level++) {
                    byLevel.put(level, pattern);
                }
            }
        }
        return new PatternBook(byLevel);
    }

    private static List<Move> moves(String code) {
        var moves = new ArrayList<Move>();
        for (MatchResult command : COMMAND.matcher(code).results().toList()) {
            Move move = Move.parse(command.group(1)).orElseThrow();
            moves.addAll(Collections.nCopies(Integer.parseInt(command.group(2)), move));
        }
        return moves;
    }

    private static String heading(PatternBook book) {
        int ticks = book.byLevel().values().stream()
                .mapToInt(pattern -> pattern.moves().size())
                .sum();
        return String.format(
                Locale.ROOT,
                """
        %s %,d points out of a possible %,d, from moves alone.
        // Written by `fourghosts patterns`. It lasts %,d ticks, so play it with:
        //   fourghosts run perfect-game.js --max-ticks %d
        pac_game({rules: "arcade", lives: %d});
        """,
                TITLE,
                book.points(),
                PerfectScore.ofGame(),
                ticks,
                (ticks / 100_000 + 1) * 100_000,
                PerfectGame.LIVES);
    }

    private static String nameOf(List<Integer> levels) {
        return "pattern" + levels.get(0);
    }
}
