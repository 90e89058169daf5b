package fourghosts.server.work;

/** How a learner is getting on in a lesson. */
public enum Status {
    NOT_STARTED("Not started"),
    WORKING("Working"),
    STUCK("Stuck"),
    PASSED("Passed"),
    SENT_BACK("Sent back");

    private final String label;

    Status(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }

    /** The tone of its badge. */
    public String tone() {
        return switch (this) {
            case NOT_STARTED -> "";
            case WORKING -> "info";
            case STUCK -> "bad";
            case PASSED -> "good";
            case SENT_BACK -> "warn";
        };
    }
}
