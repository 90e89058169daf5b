package fourghosts.server.draft;

import fourghosts.server.http.ApiException;
import fourghosts.server.http.Json;
import fourghosts.server.run.RunRequest;
import org.jspecify.annotations.Nullable;

/**
 * A page's request to save its code.
 *
 * @param name a lesson's id, or the path of the playground or a share
 * @param writer the page's own random name
 * @param edit how many edits that page has made, by which a late or repeated request is known
 * @param base the revision that the page last loaded or saved
 */
public record Edit(String name, String code, String writer, long edit, long base) {
    public Edit {
        checkName(name);
        RunRequest.checkSize(Json.required(code, "code"));
        if (!Json.required(writer, "writer").matches("\\w{1,40}")) {
            throw ApiException.badRequest("The writer must be 1 to 40 letters and digits.");
        }
    }

    static String checkName(@Nullable String name) {
        String given = Json.required(name, "name");
        if (!given.matches("\\P{Cc}{1,200}")) {
            throw ApiException.badRequest("A draft's name must be one line of 1 to 200 characters.");
        }
        return given;
    }

    boolean isOfLesson() {
        return !name.startsWith("/");
    }
}
