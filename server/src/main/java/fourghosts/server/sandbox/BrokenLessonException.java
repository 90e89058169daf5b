package fourghosts.server.sandbox;

/** A lesson's pilot or secret brain went wrong, so trying again cannot help. The message is for its author alone. */
public final class BrokenLessonException extends SandboxFailureException {
    private static final long serialVersionUID = 1;

    BrokenLessonException(String message) {
        super(message);
    }
}
