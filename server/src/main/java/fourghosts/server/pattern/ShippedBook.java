package fourghosts.server.pattern;

import fourghosts.engine.pattern.BookScript;
import fourghosts.engine.pattern.PatternBook;
import fourghosts.engine.pattern.PerfectGame;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The pattern book that comes with the product.
 *
 * @param levels every level in order, with the points that its pattern really scores
 */
public record ShippedBook(String script, List<LevelEntry> levels) {
    /** From here up to the kill screen, every level is the same. */
    private static final int FIRST_ALIKE = 21;

    public static ShippedBook load() {
        try (InputStream in =
                Objects.requireNonNull(ShippedBook.class.getResourceAsStream("/patterns/perfect-game.js"))) {
            String script = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            PatternBook book = BookScript.read(script);
            return new ShippedBook(
                    script,
                    IntStream.rangeClosed(1, PerfectGame.LAST_LEVEL)
                            .mapToObj(level -> LevelEntry.of(book, level))
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public LevelEntry level(int number) {
        return levels.get(number - 1);
    }

    public List<LevelEntry> opening() {
        return levels.subList(0, FIRST_ALIKE - 1);
    }

    public List<LevelEntry> alike() {
        return levels.subList(FIRST_ALIKE - 1, levels.size() - 1);
    }

    public LevelEntry killScreen() {
        return level(PerfectGame.LAST_LEVEL);
    }

    public int points() {
        return levels.stream().mapToInt(LevelEntry::points).sum();
    }

    public int possible() {
        return levels.stream().mapToInt(LevelEntry::possible).sum();
    }

    public int ticks() {
        return levels.stream().mapToInt(LevelEntry::ticks).sum();
    }
}
