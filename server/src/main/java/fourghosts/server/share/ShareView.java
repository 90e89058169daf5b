package fourghosts.server.share;

import fourghosts.server.http.Json;
import fourghosts.server.run.Messages;
import fourghosts.server.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * A share as its pages show it.
 *
 * @param lesson null unless the lesson is still there, and public
 * @param worldJson null if the script had the choice of world, so that a copy has it too
 */
public record ShareView(
        String id,
        String title,
        String description,
        String url,
        String code,
        @Nullable String lesson,
        @Nullable String worldJson) {
    static ShareView of(Share share, String url, @Nullable String lesson) {
        Run run = share.run().open();
        Messages.End end = Messages.end(run);
        return new ShareView(
                share.id(),
                share.lessonTitle() == null ? "A shared run" : "A run of " + share.lessonTitle(),
                "Pac-Man scores %s points in %s ticks. Watch the replay, then try the code yourself."
                        .formatted(end.score(), end.ticks()),
                url,
                share.source().code(),
                lesson,
                share.source().choseWorld()
                        ? null
                        : Json.write(run.replay().world().toMap()));
    }
}
