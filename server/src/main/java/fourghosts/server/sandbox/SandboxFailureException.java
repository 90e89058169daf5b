package fourghosts.server.sandbox;

/** The sandbox, or a lesson's secret brain, went wrong. It is never the learner's fault. */
public sealed class SandboxFailureException extends RuntimeException permits BrokenLessonException {
    private static final long serialVersionUID = 1;

    SandboxFailureException(String message) {
        super(message);
    }

    SandboxFailureException(String message, Throwable cause) {
        super(message, cause);
    }
}
