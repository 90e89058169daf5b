package fourghosts.engine.pattern;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** Completes a pattern book. The result does not depend on the threads, or on where it resumed. */
public final class BookSearch {
    private final int threads;
    private final Consumer<String> progress;
    private final Consumer<PatternBook> checkpoint;

    /**
     * @param progress is given a line of text at each stage
     * @param checkpoint is given the book after each level that took a search
     */
    public BookSearch(int threads, Consumer<String> progress, Consumer<PatternBook> checkpoint) {
        this.threads = threads;
        this.progress = progress;
        this.checkpoint = checkpoint;
    }

    /** Keeps every pattern that is still perfect for a level, and searches for the others. */
    public PatternBook complete(PatternBook begun) {
        PatternBook book = begun;
        for (int level = 1; level <= PerfectGame.LAST_LEVEL; level++) {
            book = withLevel(book, level);
        }
        return book;
    }

    private PatternBook withLevel(PatternBook book, int level) {
        Pattern own = book.byLevel().get(level);
        if (own != null && own.isPerfectOn(level)) {
            return book;
        }
        Optional<Pattern> shared = book.patterns().stream()
                .filter(pattern -> pattern.isPerfectOn(level))
                .findFirst();
        if (shared.isPresent()) {
            return book.with(level, shared.get());
        }
        Optional<Pattern> found = new LevelSearch(level, threads, progress).find();
        int points = found.map(pattern -> pattern.pointsOn(level)).orElse(0);
        progress.accept(String.format(
                Locale.ROOT,
                "Level %d: %,d of %,d points",
                level,
                points,
                PerfectScore.of(level).total()));
        if (points <= (own == null ? 0 : own.pointsOn(level))) {
            return book;
        }
        PatternBook better = book.with(level, found.orElseThrow());
        checkpoint.accept(better);
        return better;
    }
}
