package fourghosts.server.account;

/** What was typed cannot be accepted. The message says why, and is shown above the same form. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;
    private final int waitSeconds;

    public Refusal(String message) {
        this(message, 0);
    }

    private Refusal(String message, int waitSeconds) {
        super(message, null, false, false);
        this.reason = message;
        this.waitSeconds = waitSeconds;
    }

    static Refusal tooManyGuesses(int seconds) {
        String wait = seconds > 90 ? (seconds + 59) / 60 + " minutes" : Math.max(seconds, 2) + " seconds";
        return new Refusal("That was too many wrong tries. Wait " + wait + ", then try again.", seconds);
    }

    @Override
    public String getMessage() {
        return reason;
    }

    /** 0 unless the same thing may be accepted later. */
    int waitSeconds() {
        return waitSeconds;
    }
}
