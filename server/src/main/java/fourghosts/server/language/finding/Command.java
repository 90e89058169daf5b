package fourghosts.server.language.finding;

/**
 * What the reader needs to know about a built-in command.
 *
 * @param example a short call to show in messages, such as {@code can_go("left")}
 */
public record Command(String name, String example) {}
