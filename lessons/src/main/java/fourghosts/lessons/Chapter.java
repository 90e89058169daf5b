package fourghosts.lessons;

/** A group of lessons. {@code about} is a sentence for the course map, and may be empty. */
public record Chapter(String title, String about) {
    /** Holds the lessons that came without a chapter of their own. */
    public static final Chapter EXTRA = new Chapter("More lessons", "");
}
