package fourghosts.server.share;

import fourghosts.server.run.StoredRun;
import org.jspecify.annotations.Nullable;

/** Code and its replay, as they were when shared. Its author is never shown. */
public record Share(String id, Source source, @Nullable String lessonTitle, StoredRun run, Author author) {
    /**
     * What was asked for, stored as JSON.
     *
     * @param choseWorld whether the script, not the request, had the choice of world
     */
    public record Source(String code, @Nullable String lesson, boolean choseWorld) {}

    /** One of the three is set: an account, or the hash of a visitor's cookie. */
    public record Author(
            @Nullable String learnerId,
            @Nullable String teacherId,
            @Nullable String keyHash) {}
}
