package fourghosts.lessons.source;

/** A lesson cannot be used as it is written. The message names the file, the line and the cause. */
public final class LessonException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Fault fault;

    public LessonException(Fault fault) {
        super(fault.toString());
        this.fault = fault;
    }

    public Fault fault() {
        return fault;
    }
}
