package fourghosts.server.work;

import org.jspecify.annotations.Nullable;

/** The best marks before and after a deadline. Each is null if nothing was done then. */
public record Mark(@Nullable Integer onTime, @Nullable Integer late) {
    public static final Mark NONE = new Mark(null, null);

    /** With late work counted. */
    public @Nullable Integer best() {
        return higher(onTime, late);
    }

    Mark orBetter(Mark other) {
        return new Mark(higher(onTime, other.onTime), higher(late, other.late));
    }

    private static @Nullable Integer higher(@Nullable Integer one, @Nullable Integer other) {
        return one == null || (other != null && other > one) ? other : one;
    }
}
