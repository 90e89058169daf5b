package fourghosts.server.cli;

/** Bad usage or unreadable input: the command prints this one line and exits with status 2. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InputException(String cause) {
        super(cause);
    }
}
