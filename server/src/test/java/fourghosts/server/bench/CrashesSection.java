package fourghosts.server.bench;

import fourghosts.server.operations.Crashes;
import fourghosts.server.storage.Location;
import fourghosts.server.testing.TestDatabases;
import fourghosts.server.testing.TestPostgres;

/** The long form of {@code KilledServerTest}. It stops with an error if anything is lost. */
final class CrashesSection implements Section {
    private static final int KILLS = 20;

    @Override
    public void measure(Table table) throws Exception {
        measure(table, "SQLite", TestDatabases.sqlite());
        measure(table, "PostgreSQL", TestPostgres.shared().newDatabase());
    }

    private static void measure(Table table, String name, Location location) throws Exception {
        int kept = Crashes.survive(location, KILLS);
        table.add(Row.of(
                        KILLS + " kills during writes, on " + name,
                        "all " + Row.number(kept) + " attempts and shares kept, and each draft")
                .target("nothing lost", true));
    }
}
