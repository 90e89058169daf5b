package fourghosts.engine;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Game time is counted in whole units, small enough that a step at any speed is exact. */
public final class Time {
    /** Units in a 60th of a second: 9 x 5 x 19, which steps at 90%, 100% and 95% speed need. */
    public static final int SIXTIETH = 855;

    public static final int SECOND = 60 * SIXTIETH;
    public static final int CLASSROOM_TICK = SECOND / 4;

    private Time() {}

    public static long units(double seconds) {
        return Math.round(seconds * SECOND);
    }

    public static double seconds(long units) {
        return (double) units / SECOND;
    }

    /** Seconds as a sentence writes them: "7 s", "9.25 s". */
    public static String text(double seconds) {
        BigDecimal rounded = BigDecimal.valueOf(seconds).setScale(2, RoundingMode.HALF_UP);
        return rounded.stripTrailingZeros().toPlainString() + " s";
    }
}
