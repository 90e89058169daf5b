package fourghosts.server.bench;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import fourghosts.lessons.Course;
import fourghosts.server.app.AccountWiring;
import fourghosts.server.classes.Learner;
import fourghosts.server.storage.Database;
import fourghosts.server.testing.Chromium;
import fourghosts.server.testing.ServerProcess;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.Pupil;
import fourghosts.server.testing.school.TestSchool;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A teacher's pages, imports and exports, the live grid, and what each learner's page keeps asking. */
final class ClassroomSection implements Section {
    private static final double PAGE_MILLIS = 100;
    private static final double NEWS_MILLIS = 2000;

    private interface Use {
        void on(BusyClass busy) throws Exception;
    }

    private String origin;
    private Person teacher;
    private String teacherId;
    private String username;
    private AccountWiring accounts;

    @Override
    public void measure(Table table) throws Exception {
        try (var server = new ServerProcess();
                Database database = Database.inFolder(server.data())) {
            origin = server.api().origin();
            var school = new TestSchool(database, origin);
            teacher = school.teacher().browser();
            accounts = school.wiring();
            teacherId = school.teacher().teacher().id();
            username = school.teacher().teacher().username();

            BusyClass usual = BusyClass.create(database, origin, teacherId, 35, 5_005);
            BusyClass tenfold = BusyClass.create(database, origin, teacherId, 350, 50_050);
            for (Map.Entry<String, Use> use : uses()) {
                double small = median(15, () -> use.getValue().on(usual));
                double large = median(3, () -> use.getValue().on(tenfold));
                table.add(Row.of(use.getKey() + ": 35 learners, 5,000 attempts", Row.time(small))
                        .beside("ten times that: " + Row.time(large))
                        .target("100 ms; 1 s", small <= PAGE_MILLIS && large <= 10 * PAGE_MILLIS));
            }
            BusyClass full = BusyClass.create(database, origin, teacherId, 40, 50_000);
            measureTraffic(table, full);
            measureGrid(table, full);
        }
    }

    private List<Map.Entry<String, Use>> uses() {
        return List.of(
                page("List of classes", busy -> "/classes"),
                page("Class list", busy -> busy.path("")),
                page("Login cards", busy -> busy.path("/cards")),
                page("Join code", busy -> busy.path("/code")),
                page("Class settings", busy -> busy.path("/settings")),
                page("A learner's card", busy -> busy.learner().path()),
                page("A learner's work", busy -> busy.learner().path() + "/work"),
                page("List of assignments", busy -> busy.path("/assignments")),
                page("New assignment", busy -> busy.path("/assignments/new")),
                page("An assignment", busy -> busy.assignment().path()),
                Map.entry("Grid, page and squares", this::fetchGrid),
                page("Review", busy -> busy.learner().path() + "/lessons/" + BusyClass.LESSON),
                page("Class map", busy -> "/api" + busy.path("/map/" + BusyClass.LESSON)),
                page("Projector view", busy -> "/api" + busy.path("/map/" + BusyClass.LESSON + "/projector")),
                page("Worksheets", busy -> "/worksheets?class=" + busy.learner().classId()),
                page(
                        "Answer key",
                        busy -> "/worksheets?show=key&class=" + busy.learner().classId()),
                page("Gradebook", busy -> busy.path("/gradebook")),
                page("Gradebook export", busy -> busy.path("/gradebook/export?format=canvas")),
                Map.entry(
                        "Roster preview",
                        busy -> upload(
                                busy.path("/roster/preview"), busy.learners().size())),
                Map.entry(
                        "Roster import",
                        busy -> upload(
                                accounts.classes()
                                                .create(teacherId, "New", ZoneId.of("UTC"))
                                                .path() + "/roster",
                                busy.learners().size())),
                page("Export of a learner's data", busy -> busy.learner().path() + "/export"),
                page("Export of a class's data", busy -> busy.path("/export")));
    }

    private void measureTraffic(Table table, BusyClass busy) throws Exception {
        Pupil pupil = BusyClass.signIn(origin, busy.learner());
        var edits = new AtomicInteger();
        String poll = "/api" + busy.path("/progress?since=") + System.currentTimeMillis();
        for (Map.Entry<String, Timings.Call> call : List.<Map.Entry<String, Timings.Call>>of(
                Map.entry(
                        "Saving a draft",
                        () -> pupil.save(
                                BusyClass.LESSON, BusyClass.PASSING + edits.get(), "page", edits.incrementAndGet(), 0)),
                Map.entry("A learner's run, stored", () -> pupil.run(BusyClass.LESSON, BusyClass.PASSING)),
                Map.entry("A lesson page's poll", () -> pupil.get("/api/work/" + BusyClass.LESSON)),
                Map.entry("The grid's poll", () -> fetch(poll)))) {
            table.add(Row.of(call.getKey(), Row.time(median(300, call.getValue()))));
        }
    }

    private void measureGrid(Table table, BusyClass busy) throws Exception {
        String grid = "The grid of 40 learners by %d lessons, 50,000 attempts"
                .formatted(Course.builtIn().lessons().size());
        table.add(Row.within(grid + ", served", median(15, () -> fetchGrid(busy)), PAGE_MILLIS));
        try (Page page = Chromium.shared().newPage()) {
            page.navigate(origin + "/login");
            page.fill("#username", username);
            page.fill("#password", TestSchool.PASSWORD);
            page.press("#password", "Enter");
            page.waitForURL("**/classes");
            table.add(Row.of("The same, drawn in a browser", Row.time(median(3, () -> {
                page.navigate(origin + busy.path("/progress"));
                page.waitForFunction("() => document.querySelector('td [data-status=Passed]')");
            }))));

            var news = new Timings();
            for (Learner learner : busy.learners().subList(1, 7)) {
                Pupil pupil = BusyClass.signIn(origin, learner);
                String square =
                        "document.querySelector(`td a[href$='%s']`).title".formatted(pupil.review(BusyClass.LESSON));
                Object before = page.evaluate(square);
                long start = System.nanoTime();
                pupil.run(BusyClass.LESSON, BusyClass.PASSING);
                page.waitForFunction("before => before !== " + square, before);
                news.addSince(start);
            }
            table.add(Row.within("From a learner's run to its square, worst of 6", news.percentile(1), NEWS_MILLIS));
        }
    }

    private Map.Entry<String, Use> page(String name, Function<BusyClass, String> path) {
        return Map.entry(name, busy -> fetch(path.apply(busy)));
    }

    private void fetchGrid(BusyClass busy) {
        fetch(busy.path("/progress"));
        fetch("/api" + busy.path("/progress"));
    }

    private void fetch(String path) {
        assertThat(teacher.send(teacher.request(path), HttpResponse.BodyHandlers.discarding())
                        .statusCode())
                .as(path)
                .isEqualTo(200);
    }

    private void upload(String path, int learners) {
        String csv = IntStream.range(0, learners)
                .mapToObj(number -> BusyClass.name(number) + ",learner" + number + "@example.org")
                .collect(joining("\n", "Name,Email\n", ""));
        assertThat(teacher.upload(path, csv.getBytes(StandardCharsets.UTF_8)).statusCode())
                .isIn(200, 303);
    }

    /** After as many calls again, to warm up. */
    private static double median(int times, Timings.Call call) throws Exception {
        Timings.of(times, call);
        return Timings.of(times, call).median();
    }
}
