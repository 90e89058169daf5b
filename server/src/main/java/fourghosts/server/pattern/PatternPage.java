package fourghosts.server.pattern;

import fourghosts.engine.solver.ScriptWriter;

/**
 * One level's pattern as a script that plays by itself.
 *
 * @param startTick where the level begins in that script's game
 */
public record PatternPage(LevelEntry level, boolean sequel, String code, int startTick) {

    static PatternPage underArcadeRules(ShippedBook book, LevelEntry level) {
        if (!level.isKillScreen()) {
            String start = "pac_game({rules: \"arcade\", level: %d, levels: 1});\n\n".formatted(level.number());
            return new PatternPage(level, false, start + moves(level), 0);
        }
        LevelEntry before = book.level(level.number() - 1);
        String code = """
        // A game starts with five lives at most, so level %1$d comes first, to win the sixth.
        pac_game({rules: "arcade", level: %1$d, lives: 5});

        %2$s
        // The kill screen: stray dots return with each life.
        %3$s""".formatted(before.number(), moves(before), moves(level));
        return new PatternPage(level, false, code, before.ticks());
    }

    /** The maze stays the same, so that only the ghosts can be to blame. */
    static PatternPage underSequelRules(LevelEntry level) {
        String code = """
        // Same maze, same moves. Try other seeds!
        pac_game({rules: "sequel", seed: 1,
          maze: "classic", level: %d, levels: 1, lives: 1});

        %s""".formatted(level.number(), moves(level));
        return new PatternPage(level, true, code, 0);
    }

    private static String moves(LevelEntry level) {
        return ScriptWriter.plain(level.pattern().moves());
    }
}
