package fourghosts.lessons.judge;

/** A run request names an example or moment that its lesson does not offer. */
public final class NoSuchDemoException extends RuntimeException {
    private static final long serialVersionUID = 1;

    @Override
    public String getMessage() {
        return "This lesson has no such example. Reload the page, in case the lesson has changed.";
    }
}
