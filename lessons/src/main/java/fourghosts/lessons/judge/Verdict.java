package fourghosts.lessons.judge;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a run did in a lesson. These fields go into the stream's {@code end} message as they are.
 *
 * @param stars 0 unless it passed
 * @param summary what is missing, or what was achieved, in a sentence or two
 * @param feedback what the lesson says about a mistake that it recognises
 * @param checklist the goal, item for item as {@link Judgement#goal} lists it
 * @param starChecklist the goals that earn the second and third star
 * @param worlds the shown world and then each hidden one; empty if there is none hidden
 * @param moments the ids of the moments to watch that this very run shows
 * @param unfinished whether these are the first answers of a round, all right so far
 * @param solution the reference solution, only if it passed
 */
public record Verdict(
        boolean passed,
        int stars,
        String summary,
        @Nullable String feedback,
        List<Item> checklist,
        List<Item> starChecklist,
        List<WorldVerdict> worlds,
        List<String> moments,
        boolean unfinished,
        @Nullable String solution) {
    public static final int MAX_STARS = 3;

    /** One line of a checklist: met since a tick, or with a detail of what is missing. */
    public record Item(
            String text,
            boolean met,
            @Nullable Integer metAt,
            @Nullable String detail) {}

    public record WorldVerdict(boolean passed, boolean hidden, String outcome, String summary) {}

    /** For a class whose teacher keeps the solutions back. */
    public Verdict withoutSolution() {
        return new Verdict(
                passed, stars, summary, feedback, checklist, starChecklist, worlds, moments, unfinished, null);
    }
}
