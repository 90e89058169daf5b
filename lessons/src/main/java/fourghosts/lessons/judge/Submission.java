package fourghosts.lessons.judge;

import org.jspecify.annotations.Nullable;

/**
 * What a run request asks of a lesson.
 *
 * @param preview play only the shown world, and give no verdict
 * @param question the number of the round that the code answers, in a predict lesson
 * @param demo the id of an example or moment to play instead of the code, with no verdict
 */
public record Submission(
        String code,
        boolean preview,
        int question,
        @Nullable String demo) {
    /** Code to be judged. */
    public static Submission of(String code) {
        return new Submission(code, false, 0, null);
    }
}
