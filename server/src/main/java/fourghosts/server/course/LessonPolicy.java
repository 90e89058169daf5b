package fourghosts.server.course;

/** The help that one visitor may have in one lesson. Every route that gives it must ask. */
public record LessonPolicy(boolean hints, boolean livePath, boolean solution, boolean sharing) {
    public static final LessonPolicy OPEN = new LessonPolicy(true, true, true, true);
}
