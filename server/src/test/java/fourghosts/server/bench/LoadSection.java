package fourghosts.server.bench;

import fourghosts.server.assignment.Assignment;
import fourghosts.server.assignment.Assignments;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.draft.Edit;
import fourghosts.server.storage.Database;
import fourghosts.server.storage.Location;
import fourghosts.server.testing.ServerProcess;
import fourghosts.server.testing.TestPostgres;
import fourghosts.server.testing.school.TestSchool;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A district on one server. LEARNERS, LOAD_SECONDS and DATABASES in the environment change the trial. */
final class LoadSection implements Section {
    private static final int LEARNERS = Integer.parseInt(System.getenv().getOrDefault("LEARNERS", "1500"));
    private static final int SECONDS = Integer.parseInt(System.getenv().getOrDefault("LOAD_SECONDS", "300"));
    private static final String DATABASES = System.getenv().getOrDefault("DATABASES", "sqlite,postgresql");
    private static final int CLASS_SIZE = 30;
    private static final Duration BETWEEN_CLASSES = Duration.ofSeconds(1);
    private static final String LESSON = "ghost-vectors";

    @Override
    public void measure(Table table) throws Exception {
        if (DATABASES.contains("sqlite")) {
            try (var server = new ServerProcess()) {
                measure(table, "SQLite", server, Location.inFolder(server.data()));
            }
        }
        if (DATABASES.contains("postgresql")) {
            Location location = TestPostgres.shared().newDatabase();
            try (var server = new ServerProcess("--database", location.jdbcUrl())) {
                measure(table, "PostgreSQL", server, location);
            }
        }
    }

    private static void measure(Table table, String name, ServerProcess server, Location location) throws Exception {
        var traffic = new Traffic();
        long megabytes = 0;
        Duration cpu;
        try (traffic) {
            try (Database database = Database.open(location)) {
                var school = new TestSchool(database, server.api().origin());
                for (int left = LEARNERS; left > 0; left -= CLASS_SIZE) {
                    beginLesson(traffic, school, database, server.api().origin(), Math.min(left, CLASS_SIZE));
                    Thread.sleep(BETWEEN_CLASSES.toMillis());
                }
            }
            traffic.beginMeasuring();
            cpu = cpu(server);
            for (int second = 0; second < SECONDS; second += 5) {
                Thread.sleep(5000);
                megabytes = Math.max(
                        megabytes,
                        server.memory().stream().mapToLong(each -> each).sum());
            }
            cpu = cpu(server).minus(cpu);
        }
        String trial = Row.number(LEARNERS) + " learners on " + name + ": ";
        traffic.timings()
                .forEach((kind, timings) -> table.add(Row.within(trial + kind + ", p95", timings.percentile(0.95), 100)
                        .beside("median " + Row.time(timings.median()) + " of " + Row.number(timings.count()))));
        table.add(Row.of(trial + "errors", String.valueOf(traffic.errors())).target("0", traffic.errors() == 0));
        table.add(Row.of(trial + "most memory, server and workers", megabytes + " MB")
                .target("1 GB", megabytes < 1000));
        table.add(Row.of(trial + "cores used, server and workers", Row.number(cpu.toMillis() / 1000.0 / SECONDS)));
    }

    /** A class signs in and sets to work. The pages' own polling is sent too. */
    private static void beginLesson(Traffic traffic, TestSchool school, Database database, String origin, int size) {
        TestSchool.Staff teacher = school.newTeacher();
        SchoolClass schoolClass = school.newClass(teacher);
        new Assignments(database, Clock.systemUTC()).save(Assignment.of(schoolClass.id(), "Vectors", List.of(LESSON)));
        Tab grid = Tab.of(origin, teacher.browser());
        String changes = "/api/classes/" + schoolClass.id() + "/progress?since=";
        traffic.every(
                Duration.ofSeconds(1),
                "teacher's grid",
                count -> grid.send("GET", changes + (System.currentTimeMillis() - 21_000), null));
        for (int seat = 0; seat < size; seat++) {
            Learner learner = school.newLearner(schoolClass, "Learner " + seat);
            Tab tab = Tab.of(origin, school.signedIn(learner));
            traffic.every(
                    Duration.ofSeconds(5),
                    "draft",
                    count -> tab.send(
                            "PUT", "/api/drafts", new Edit(LESSON, code(learner, count), "page", count + 1L, 0)));
            traffic.every(
                    Duration.ofSeconds(3),
                    "preview",
                    count -> tab.send(
                            "POST",
                            "/api/runs",
                            Map.of("lesson", LESSON, "code", code(learner, count), "preview", true)));
            traffic.every(
                    Duration.ofSeconds(15),
                    "run",
                    count -> tab.send("POST", "/api/runs", Map.of("lesson", LESSON, "code", code(learner, count))));
            traffic.every(
                    Duration.ofSeconds(4),
                    "news from the teacher",
                    count -> tab.send("GET", "/api/work/" + LESSON, null));
        }
    }

    /** No two are alike, and some pass. As when someone types, each differs from the last in one place. */
    private static String code(Learner learner, int count) {
        return "// %s\npac_game()\nleft(5)\nup(6)\nright(%d) // try %d\n"
                .formatted(learner.id(), 1 + Math.floorMod(learner.id().hashCode() + count, 12), count);
    }

    private static Duration cpu(ServerProcess server) {
        return Stream.concat(Stream.of(server.handle()), server.handle().descendants())
                .flatMap(process -> process.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }
}
