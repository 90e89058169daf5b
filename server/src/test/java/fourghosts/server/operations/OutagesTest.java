package fourghosts.server.operations;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.lessons.Course;
import fourghosts.server.storage.Database;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.Patiently;
import fourghosts.server.testing.Programs;
import fourghosts.server.testing.ServerProcess;
import fourghosts.server.testing.TestPostgres;
import fourghosts.server.testing.TestServer;
import fourghosts.server.testing.school.Scribe;
import fourghosts.server.testing.school.TestSchool;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class OutagesTest {
    @Test
    void whileTheDatabaseIsAwayLearnersAreToldAndVisitorsPlayOnUntilItComesBack() throws InterruptedException {
        var postgres = new TestPostgres();
        try (var server = new TestServer(Database.open(postgres.newDatabase()), Course.builtIn())) {
            String origin = server.url("");
            var scribe = new Scribe(new TestSchool(server.database(), origin));
            assertThat(scribe.write(origin)).isEmpty();

            postgres.crash();
            assertThat(scribe.write(origin))
                    .hasSize(3)
                    .allSatisfy(reply -> assertTells(reply, "cannot reach its database"));
            assertThat(server.api().get("/readyz").statusCode()).isEqualTo(503);
            assertThat(server.api().run("left(2)").end().get("ticks").asInt()).isEqualTo(2);

            postgres.start();
            Patiently.await("it recovers", () -> scribe.write(origin).isEmpty());
            scribe.assertNothingIsLost(origin, server.database());
        } finally {
            postgres.crash();
        }
    }

    /** A limit on the size of the server's files stands in for the disk. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsNamedLosesNothingAndLogsNothingPrivate() throws Exception {
        try (var server = new ServerProcess();
                Database database = Database.inFolder(server.data())) {
            String origin = server.api().origin();
            String pid = String.valueOf(server.handle().pid());
            var scribe = new Scribe(new TestSchool(database, origin));
            assertThat(scribe.write(origin)).isEmpty();

            long room = Files.size(server.data().resolve("fourghosts.db-wal")) + 10_000;
            Programs.run("prlimit", "--pid", pid, "--fsize=" + room + ":");
            Patiently.await("the disk fills", () -> scribe.write(origin).size() == 3);
            assertThat(scribe.write(origin)).allSatisfy(reply -> assertTells(reply, "full, so nothing could be saved"));

            Programs.run("prlimit", "--pid", pid, "--fsize=unlimited:");
            assertThat(scribe.write(origin)).isEmpty();
            scribe.assertNothingIsLost(origin, database);
            assertThat(String.join("\n", server.output()))
                    .contains("full, so nothing could be saved")
                    .doesNotContain(
                            Scribe.NAME,
                            Scribe.CODE,
                            scribe.learner().username(),
                            scribe.learner().secret());
        }
    }

    @Test
    void shutdownFinishesTheRunsInFlight() throws Exception {
        try (var server = new ServerProcess("--metrics-token", "sesame")) {
            Api api = server.api();
            var run = CompletableFuture.supplyAsync(() -> api.run("left(3)\nwhile (true) {}"));
            Patiently.await(
                    "the run begins",
                    () -> run.isDone()
                            || api.send(
                                            api.request("/metrics").header("Authorization", "Bearer sesame"),
                                            HttpResponse.BodyHandlers.ofString())
                                    .body()
                                    .contains("fourghosts_runs_playing 1"));
            List<ProcessHandle> workers = server.handle().descendants().toList();

            server.handle().destroy();

            assertThat(run.get().end().at("/error/kind").asText()).isEqualTo("statements");
            server.handle().onExit().get();
            Patiently.await("the workers end", () -> workers.stream().noneMatch(ProcessHandle::isAlive));
        }
    }

    private static void assertTells(HttpResponse<String> reply, String cause) {
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(503);
        assertThat(reply.headers().firstValue("Retry-After")).isPresent();
        assertThat(Api.json(reply).get("detail").asText()).contains(cause);
    }
}
