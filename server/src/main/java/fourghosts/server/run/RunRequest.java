package fourghosts.server.run;

import com.fasterxml.jackson.annotation.JsonCreator;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Json;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The body of a request to run or share code.
 *
 * @param preview whether this is the live path, which is never an attempt
 * @param question the round that the code answers, in a predict lesson
 * @param demo the id of one of the lesson's examples, to play instead of the code
 * @param practice whether it is judged without counting as the learner's work, as the copy of a share is
 */
public record RunRequest(
        String code,
        @Nullable String lesson,
        @Nullable Object world,
        boolean preview,
        int question,
        @Nullable String demo,
        boolean practice) {
    public static final int MOST_CODE_BYTES = 100_000;

    @JsonCreator
    public RunRequest {
        checkSize(Json.required(code, "code"));
        if (lesson != null && world != null) {
            throw ApiException.badRequest("Send a lesson or a world, not both: a lesson has a world of its own.");
        }
    }

    public RunRequest(
            String code,
            @Nullable String lesson,
            @Nullable Object world,
            boolean preview,
            int question,
            @Nullable String demo) {
        this(code, lesson, world, preview, question, demo, false);
    }

    public static void checkSize(String code) {
        if (code.getBytes(StandardCharsets.UTF_8).length > MOST_CODE_BYTES) {
            throw ApiException.tooLarge("The script is larger than the limit of 100 kB.");
        }
    }

    Optional<World> fixedWorld() {
        return Optional.ofNullable(world).map(WorldReader::read);
    }
}
