package fourghosts.server.course;

import fourghosts.engine.GhostName;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.Moment;
import fourghosts.lessons.TaskKind;
import fourghosts.lessons.goal.Objective;
import fourghosts.lessons.judge.Judge;
import fourghosts.lessons.script.Permissions;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a browser is told of a lesson: no solution, hint, hidden world or secret brain.
 *
 * @param commands null if all are allowed
 * @param drivable whether driving with the arrow keys writes code that the task can use
 */
record LessonView(
        String id,
        String title,
        String chapter,
        TaskKind kind,
        String task,
        String starter,
        @Nullable List<String> commands,
        int hintCount,
        List<String> goal,
        List<String> starGoals,
        List<MomentView> moments,
        LessonPolicy policy,
        boolean drivable,
        boolean hidesTargets,
        @Nullable LessonLink previous,
        @Nullable LessonLink next) {

    record MomentView(String id, int tick, @Nullable GhostName ghost, boolean locked) {
        static MomentView of(Moment moment) {
            return new MomentView(moment.id(), moment.tick(), moment.ghost(), moment.locked());
        }
    }

    static LessonView of(LessonGrant grant, CoursePlace place) {
        Lesson lesson = grant.lesson();
        return new LessonView(
                lesson.id(),
                lesson.title(),
                lesson.chapter().title(),
                lesson.kind(),
                lesson.guide().task(),
                lesson.starter().text(),
                commands(lesson.permissions()),
                lesson.guide().hints().size(),
                Judge.goalTexts(lesson),
                lesson.checklist().stars().stream().map(Objective::text).toList(),
                lesson.guide().moments().stream().map(MomentView::of).toList(),
                grant.policy(),
                Stream.of("up", "left", "down", "right").allMatch(lesson.permissions()::allows),
                !lesson.showsTargets(),
                place.previous(),
                place.next());
    }

    private static @Nullable List<String> commands(Permissions permissions) {
        if (permissions.commands() == null) {
            return null;
        }
        return Stream.concat(permissions.commands().stream(), Stream.of("pac_game", "print", "ghost_brain"))
                .filter(permissions::allows)
                .distinct()
                .sorted()
                .toList();
    }
}
