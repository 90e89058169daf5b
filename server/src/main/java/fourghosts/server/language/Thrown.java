package fourghosts.server.language;

import org.jspecify.annotations.Nullable;

/**
 * What a script threw and did not catch.
 *
 * @param name the error's name, such as {@code TypeError}; empty if the value is not an error
 * @param message the error's message without its name, or the thrown value as text
 * @param position the innermost place in the learner's source, if known
 */
public record Thrown(String name, String message, @Nullable Position position) {}
