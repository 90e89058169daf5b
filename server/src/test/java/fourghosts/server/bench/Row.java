package fourghosts.server.bench;

import java.util.Locale;

/** One line of the benchmark's table. */
record Row(String work, String measured, String baseline, String target, Verdict verdict) {
    enum Verdict {
        MET,
        SHORT,
        /** There is no target. */
        REPORTED
    }

    static Row of(String work, String measured) {
        return new Row(work, measured, "", "", Verdict.REPORTED);
    }

    /** A time, and the most that it should be. */
    static Row within(String work, double millis, double targetMillis) {
        return of(work, time(millis)).target(time(targetMillis), millis <= targetMillis);
    }

    static String time(double millis) {
        return millis < 1000 ? number(millis) + " ms" : number(millis / 1000) + " s";
    }

    /** Two or three figures, which is all that a measurement holds. */
    static String number(double value) {
        return String.format(Locale.ROOT, value < 1 ? "%.2f" : value < 10 ? "%.1f" : "%,.0f", value);
    }

    Row target(String wanted, boolean isMet) {
        return new Row(work, measured, baseline, wanted, isMet ? Verdict.MET : Verdict.SHORT);
    }

    /** Adds the baseline or ratio. */
    Row beside(String comparison) {
        return new Row(work, measured, comparison, target, verdict);
    }

    String markdown() {
        String result = verdict == Verdict.MET ? "met" : verdict == Verdict.SHORT ? "**short**" : "";
        return "| " + String.join(" | ", work, measured, baseline, target, result) + " |";
    }
}
