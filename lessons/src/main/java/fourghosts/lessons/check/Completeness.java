package fourghosts.lessons.check;

import fourghosts.lessons.Guide;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.TeacherNote;
import fourghosts.lessons.source.Fault;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.lessons.text.Example;
import java.util.ArrayList;
import java.util.List;

/** The parts that a teacher's quick exercise may leave out, but a lesson of the course may not. */
public final class Completeness {
    private static final int HINTS = 3;

    private final Lesson lesson;
    private final List<Fault> gaps = new ArrayList<>();

    private Completeness(Lesson lesson) {
        this.lesson = lesson;
    }

    public static List<Fault> gaps(Lesson lesson) {
        Completeness check = new Completeness(lesson);
        Guide guide = lesson.guide();
        TeacherNote note = guide.teacher();
        check.need(guide.examples().stream().anyMatch(Example::isAnnotated), LessonFiles.TEXT, "an annotated example");
        check.need(lesson.quiz() != null || !lesson.starter().text().isBlank(), LessonFiles.STARTER, "a starter");
        check.need(!guide.task().isEmpty(), "a \"task\"");
        check.need(!guide.tryThis().isEmpty(), "something to \"try\"");
        check.need(guide.hints().size() == HINTS, "three \"hints\"");
        check.need(!guide.moments().isEmpty(), "\"moments\" to watch");
        check.need(!lesson.mistakes().isEmpty(), "typical \"mistakes\"");
        check.need(
                !note.aim().isEmpty() && note.minutes() > 0 && !note.topics().isEmpty(),
                "a \"teacher\" note with aim, minutes and topics");
        return List.copyOf(check.gaps);
    }

    private void need(boolean present, String part) {
        need(present, LessonFiles.SETTINGS, part);
    }

    private void need(boolean present, String file, String part) {
        if (!present) {
            gaps.add(lesson.files().start(file).fault("A complete lesson needs " + part + "."));
        }
    }
}
