package fourghosts.server.cli;

import fourghosts.engine.solver.Watcher;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Reports on a search once a second, and ends it when its time is up. */
final class SearchClock implements Watcher {
    private final LongSupplier nanoTime;
    private final long started;
    private final double mostSeconds;
    private final Consumer<String> report;
    private int secondsReported;

    SearchClock(double mostSeconds, Consumer<String> report, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        started = nanoTime.getAsLong();
        this.mostSeconds = mostSeconds;
        this.report = report;
    }

    @Override
    public boolean mayGoOn(long work, OptionalInt bestTicks) {
        double seconds = (nanoTime.getAsLong() - started) / 1e9;
        if ((int) seconds > secondsReported) {
            secondsReported = (int) seconds;
            String best = bestTicks.isPresent() ? "best so far " + bestTicks.getAsInt() + " ticks" : "no solution yet";
            report.accept(String.format(Locale.ROOT, "%d s: %,d moves tried, %s", secondsReported, work, best));
        }
        return seconds < mostSeconds;
    }
}
