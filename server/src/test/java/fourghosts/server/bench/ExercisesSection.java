package fourghosts.server.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.server.app.AccountWiring;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.storage.Database;
import fourghosts.server.testing.ServerProcess;
import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.TestExercise;
import fourghosts.server.testing.school.TestSchool;
import java.net.http.HttpResponse;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.apache.commons.lang3.function.Failable;

/** The builder's pages, import and export, and making variants while a learner keeps running code. */
final class ExercisesSection implements Section {
    private static final double PAGE_MILLIS = 100;
    private static final double VARIANTS_MILLIS = 5000;
    private static final int USUAL_CLASS = 35;
    private static final int THINKING_MILLIS = 20;

    private Person teacher;
    private String teacherId;
    private AccountWiring accounts;
    private RunClient learner;

    @Override
    public void measure(Table table) throws Exception {
        try (var server = new ServerProcess();
                Database database = Database.inFolder(server.data())) {
            String origin = server.api().origin();
            var school = new TestSchool(database, origin);
            teacher = school.teacher().browser();
            teacherId = school.teacher().teacher().id();
            accounts = school.wiring();
            learner = new RunClient(origin);

            measureBuilder(table);
            Timings.of(500, learner::runLesson);
            double idle = runsDuring(() -> Thread.sleep(3000)).percentile(0.95);
            table.add(Row.of("Ordinary runs while no variants are made, p95", Row.time(idle)));
            measureVariants(table, "reach a flag", classic().solve(), USUAL_CLASS);
            measureVariants(
                    table,
                    "clear the board",
                    classic().set("settings", "goal: [clear]").solve(),
                    USUAL_CLASS);
            measureVariants(table, "reach a flag", classic().solve(), 10 * USUAL_CLASS);
        }
    }

    private TestExercise classic() {
        return TestExercise.start(teacher, "from", "classic");
    }

    private void measureBuilder(Table table) throws Exception {
        TestExercise exercise = classic().solve();
        byte[] zip = exercise.zip();
        String design = exercise.design().toString();
        String save = "{\"overwrite\": true, \"revision\": 0, \"design\": " + design + "}";
        String api = "/api" + exercise.path();
        for (Map.Entry<String, Timings.Call> call : List.<Map.Entry<String, Timings.Call>>of(
                Map.entry("The builder's page", () -> expectOk(teacher.get(exercise.path()))),
                Map.entry("Saving and checking an exercise", () -> {
                    expectOk(teacher.json("PUT", api, save));
                    expectOk(teacher.json("POST", api + "/review", "{}"));
                }),
                Map.entry("A step driven in the builder", () -> expectOk(teacher.json("POST", api + "/runs", design))),
                Map.entry("Solve in the builder", () -> expectOk(teacher.json("POST", api + "/solution", design))),
                Map.entry("Exporting an exercise", exercise::zip),
                Map.entry("Importing an exercise", () -> TestExercise.upload(teacher, zip)),
                Map.entry("The list of 100 exercises", () -> expectOk(teacher.get("/exercises"))))) {
            Timings.of(50, call.getValue());
            table.add(Row.within(call.getKey(), Timings.of(50, call.getValue()).median(), PAGE_MILLIS));
        }
    }

    private void measureVariants(Table table, String goal, TestExercise exercise, int size) throws Exception {
        SchoolClass schoolClass = accounts.classes().create(teacherId, goal, ZoneId.of("UTC"));
        IntStream.range(0, size).forEach(number -> accounts.learners().add(schoolClass.id(), BusyClass.name(number)));
        List<JsonNode> cards = new ArrayList<>();
        var making = new Timings();
        Timings runs = runsDuring(() -> {
            long start = System.nanoTime();
            teacher.post(schoolClass.path() + "/assignments/new", "lesson", exercise.id(), "variants", "on");
            cards.addAll(exercise.variantsIn(schoolClass));
            making.addSince(start);
        });
        long worlds = cards.stream().map(card -> card.path("layout")).distinct().count();
        table.add(Row.within(
                        "Variants for %d learners, %s".formatted(size, goal),
                        making.median(),
                        VARIANTS_MILLIS * size / USUAL_CLASS)
                .beside("%d different; ordinary runs meanwhile, p95: %s"
                        .formatted(worlds, Row.time(runs.percentile(0.95)))));
    }

    private Timings runsDuring(Timings.Call work) throws Exception {
        var runs = new Timings();
        var working = new AtomicBoolean(true);
        var running = CompletableFuture.runAsync(Failable.asRunnable(() -> {
            do {
                long start = System.nanoTime();
                learner.runLesson();
                runs.addSince(start);
                Thread.sleep(THINKING_MILLIS);
            } while (working.get());
        }));
        try {
            work.run();
        } finally {
            working.set(false);
        }
        running.join();
        return runs;
    }

    private static void expectOk(HttpResponse<String> reply) {
        assertThat(reply.statusCode()).as(reply::body).isEqualTo(200);
    }
}
