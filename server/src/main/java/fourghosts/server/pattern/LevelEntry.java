package fourghosts.server.pattern;

import fourghosts.engine.pattern.Pattern;
import fourghosts.engine.pattern.PatternBook;
import fourghosts.engine.pattern.PerfectGame;
import fourghosts.engine.pattern.PerfectScore;
import fourghosts.engine.rules.Level;
import java.util.Locale;
import java.util.Objects;

/** One level of the book, as its pages show it. */
public record LevelEntry(int number, Pattern pattern, int points, int possible) {

    static LevelEntry of(PatternBook book, int level) {
        Pattern pattern = Objects.requireNonNull(book.byLevel().get(level), "The book lacks a level");
        return new LevelEntry(
                level, pattern, pattern.pointsOn(level), PerfectScore.of(level).total());
    }

    /** A number with commas between its thousands. */
    public static String grouped(int number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public String path() {
        return "/patterns/" + number;
    }

    public boolean isKillScreen() {
        return number == PerfectGame.LAST_LEVEL;
    }

    public int ticks() {
        return pattern.moves().size();
    }

    public String fruit() {
        return Level.arcade(number).fruit().toString();
    }

    public String fright() {
        int seconds = Level.arcade(number).frightSeconds();
        return seconds == 0 ? "none" : seconds + " s";
    }
}
