package fourghosts.server.cli;

import fourghosts.engine.pattern.BookScript;
import fourghosts.engine.pattern.BookSearch;
import fourghosts.engine.pattern.PatternBook;
import fourghosts.engine.pattern.PerfectScore;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "patterns",
        description = "Write the pattern book, a perfect Arcade game. It goes on from what the file already holds.")
final class PatternsCommand implements Callable<Integer> {
    private static final int MOST_BYTES = 2_000_000;

    @Parameters(paramLabel = "FILE", description = "The script to write, such as lessons/patterns/perfect-game.js.")
    private Path file;

    @Option(names = "--restart", description = "Search for every pattern afresh.")
    private boolean restart;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        PatternBook existing = existing();
        PatternBook begun = restart ? PatternBook.EMPTY : existing;
        save(begun);
        PrintWriter err = spec.commandLine().getErr();
        PatternBook book =
                new BookSearch(Runtime.getRuntime().availableProcessors(), err::println, this::save).complete(begun);
        save(book);
        int points = book.points();
        int possible = PerfectScore.ofGame();
        spec.commandLine().getOut().printf(Locale.ROOT, "%s: %,d of %,d points%n", file, points, possible);
        return points == possible ? 0 : 1;
    }

    private PatternBook existing() {
        String text = Files.exists(file) ? TextFiles.read(file, MOST_BYTES, "2 MB") : "";
        if (!text.isBlank() && !BookScript.isBook(text)) {
            throw new InputException(file + " is not a pattern book, so it was left as it is.");
        }
        return BookScript.read(text);
    }

    /** Replaces the file in one step, so that stopping the search at any moment loses one level at most. */
    private void save(PatternBook book) {
        try {
            Path draft = Files.writeString(file.resolveSibling(file.getFileName() + ".part"), BookScript.write(book));
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new InputException(file + " cannot be written. Check its folder and its permissions.");
        }
    }
}
