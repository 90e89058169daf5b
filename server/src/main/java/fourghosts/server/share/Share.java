package fourghosts.server.share;

import fourghosts.server.run.StoredRun;
import org.jspecify.annotations.Nullable;

/**
 * Code and its replay, as they were when shared.
 *
 * @param authorId the account that made it, which is never shown
 */
public record Share(
        String id,
        Source source,
        @Nullable String lessonTitle,
        StoredRun run,
        @Nullable String authorId) {
    /**
     * What was asked for, stored as JSON.
     *
     * @param choseWorld whether the script, not the request, had the choice of world
     */
    public record Source(String code, @Nullable String lesson, boolean choseWorld) {}
}
