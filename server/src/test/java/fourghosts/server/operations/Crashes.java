package fourghosts.server.operations;

import fourghosts.server.storage.Database;
import fourghosts.server.storage.Location;
import fourghosts.server.testing.Patiently;
import fourghosts.server.testing.ServerProcess;
import fourghosts.server.testing.school.Scribe;
import fourghosts.server.testing.school.TestSchool;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Kills a server again and again while learners write, and checks that all it acknowledged is still there. */
public final class Crashes {
    private static final int LEARNERS = 4;

    private Crashes() {}

    /** Returns how many attempts and shares were acknowledged. */
    public static int survive(Location location, int kills) throws Exception {
        var chance = new Random(kills);
        var server = new ServerProcess("--database", location.jdbcUrl());
        List<Scribe> scribes;
        // Our own connection is closed before the kill, so that the next server finds the files as the last left them.
        try (Database database = Database.open(location)) {
            var school = new TestSchool(database, server.api().origin());
            scribes = Stream.generate(() -> new Scribe(school)).limit(LEARNERS).toList();
        }
        for (int kill = 0; kill < kills; kill++) {
            killDuringWrites(server, scribes, chance.nextInt(200));
            server = new ServerProcess("--database", location.jdbcUrl());
        }
        try (var last = server;
                Database database = Database.open(location)) {
            scribes.forEach(scribe -> scribe.assertNothingIsLost(last.api().origin(), database));
        }
        return scribes.stream().mapToInt(Scribe::acknowledged).sum();
    }

    private static void killDuringWrites(ServerProcess server, List<Scribe> scribes, int afterMillis)
            throws InterruptedException {
        int before = scribes.get(0).shares();
        List<Thread> writers = scribes.stream()
                .map(scribe ->
                        new Thread(() -> writeUntilCutOff(scribe, server.api().origin())))
                .toList();
        writers.forEach(Thread::start);
        try (server) {
            Patiently.await("writes are acknowledged", () -> scribes.get(0).shares() > before + 1);
            Thread.sleep(afterMillis);
        }
        for (Thread writer : writers) {
            writer.join();
        }
    }

    private static void writeUntilCutOff(Scribe scribe, String origin) {
        try {
            while (true) {
                scribe.write(origin);
            }
        } catch (UncheckedIOException killed) {
            // This is how it ends.
        }
    }
}
