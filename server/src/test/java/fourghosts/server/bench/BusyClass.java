package fourghosts.server.bench;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import fourghosts.server.app.AccountWiring;
import fourghosts.server.assignment.Assignment;
import fourghosts.server.assignment.Assignments;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.run.RunRequest;
import fourghosts.server.storage.Database;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.Pupil;
import fourghosts.server.work.Attempt;
import fourghosts.server.work.Attempts;
import fourghosts.server.work.WorkKey;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jdbi.v3.core.Handle;

/** A class that has been given the whole course, a chapter at a time, and has worked at every lesson. */
record BusyClass(SchoolClass schoolClass, List<Learner> learners, Assignment assignment) {
    static final String LESSON = "ghost-vectors";
    static final String PASSING = "left(5) up(6) right(10)";

    /** Writes to the server's database directly, since running every attempt would take minutes. */
    static BusyClass create(Database database, String origin, String teacherId, int size, int attemptsInAll) {
        Clock lastWeek = Clock.offset(Clock.systemUTC(), Duration.ofDays(-7));
        var accounts = new AccountWiring(database, lastWeek);
        var attempts = new Attempts(database, lastWeek);
        SchoolClass schoolClass = accounts.classes().create(teacherId, size + " learners", ZoneId.of("UTC"));
        List<Learner> learners = database.write(handle -> IntStream.range(0, size)
                .mapToObj(number -> accounts.learners().add(schoolClass.id(), name(number)))
                .toList());
        List<Lesson> lessons = Course.builtIn().lessons();
        List<Assignment> given = lessons.stream()
                .collect(groupingBy(lesson -> lesson.chapter().title(), mapping(Lesson::id, toList())))
                .entrySet()
                .stream()
                .map(chapter -> Assignment.of(schoolClass.id(), chapter.getKey(), chapter.getValue()))
                .toList();
        given.forEach(new Assignments(database, lastWeek)::save);

        Learner first = learners.get(0);
        Pupil pupil = signIn(origin, first);
        Stream.of("left(5) up(6) right(3)", "left(5) upp(6)", PASSING).forEach(code -> pupil.run(LESSON, code));
        List<Attempt> real = attempts.page(new WorkKey(first.id(), LESSON), 0, 3);
        database.change(handle -> {
            for (int count = real.size(); count < attemptsInAll / size; count++) {
                Attempt model = real.get(count % real.size());
                attempts.add(
                        new WorkKey(
                                first.id(), lessons.get(count % lessons.size()).id()),
                        null,
                        new RunRequest(model.code(), LESSON, null, false, 0, null),
                        model.run().open());
            }
            handle.execute("UPDATE work SET changed_at = ? WHERE learner_id = ?", lastWeek.millis(), first.id());
            learners.stream().skip(1).forEach(other -> copyWork(handle, first.id(), other.id()));
        });
        return new BusyClass(schoolClass, learners, given.get(0));
    }

    /** In no alphabetical order, so that sorting costs what it would. */
    static String name(int number) {
        return StringUtils.capitalize(Integer.toString(Math.floorMod(number * 7_919_231, 1_000_003), 26)
                        .replaceAll("\\d", "e"))
                + " Example " + number;
    }

    static Pupil signIn(String origin, Learner learner) {
        var browser = new Person(origin);
        browser.signIn(learner.username(), learner.secret());
        return new Pupil(learner, browser);
    }

    private static void copyWork(Handle handle, String from, String to) {
        handle.execute("""
                INSERT INTO attempts (id, learner_id, lesson_id, created_at, stars, question, code, result, replay)
                SELECT ? || id, ?, lesson_id, created_at, stars, question, code, result, replay
                FROM attempts WHERE learner_id = ?""", to, to, from);
        for (var table : Map.of(
                        "work", "lesson_id, runs, stars, first_run_at, last_run_at, worked_at, changed_at",
                        "results", "lesson_id, stars, first_at, last_at")
                .entrySet()) {
            handle.execute(
                    "INSERT INTO %1$s (learner_id, %2$s) SELECT ?, %2$s FROM %1$s WHERE learner_id = ?"
                            .formatted(table.getKey(), table.getValue()),
                    to,
                    from);
        }
    }

    String path(String rest) {
        return schoolClass.path() + rest;
    }

    Learner learner() {
        return learners.get(0);
    }
}
