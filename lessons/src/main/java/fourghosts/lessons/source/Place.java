package fourghosts.lessons.source;

/** A line of one of a lesson's files, counted from 1. */
public record Place(String file, int line) {
    public Place atLine(int other) {
        return new Place(file, other);
    }

    public Fault fault(String message) {
        return new Fault(this, message);
    }

    /** Something wrong here that stops the lesson from loading. */
    public LessonException refuse(String message) {
        return new LessonException(fault(message));
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
