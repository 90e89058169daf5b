package fourghosts.server.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourghosts.server.http.RandomIds;
import fourghosts.server.testing.Terminal;
import fourghosts.server.testing.TestDatabases;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.flywaydb.core.api.MigrationVersion;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("storage")
class BackupsTest {
    @TempDir
    Path folder;

    private final Location source = TestDatabases.fresh();

    @Test
    void aBackupTakenDuringWritesHoldsOneMoment() throws Exception {
        var writing = new AtomicBoolean(true);
        try (Database live = Database.open(source)) {
            addClassWithLearner(live);
            var writer = CompletableFuture.runAsync(() -> {
                while (writing.get()) {
                    addClassWithLearner(live);
                }
            });
            Backups.save(source, backup(), false);
            writing.set(false);
            writer.get();
        }
        Location target = TestDatabases.fresh();

        Backups.restore(backup(), target, false);

        assertThat(count(target, "learners")).isPositive().isEqualTo(count(target, "classes"));
    }

    /** Other types would not move between the two databases as they are. */
    @Test
    void everyColumnIsTextAWholeNumberOrABlob() throws IOException {
        try (Stream<Path> migrations = Files.list(Path.of("src/main/resources/db/migration"))) {
            for (Path migration : migrations.toList()) {
                assertThat(Files.readString(migration).replaceAll("--.*", ""))
                        .as("%s", migration)
                        .doesNotContainPattern(
                                "\\b(BOOL|BOOLEAN|REAL|FLOAT|DOUBLE|NUMERIC|DATE|TIMESTAMP|JSONB?|UUID|SERIAL)\\b");
            }
        }
    }

    @Test
    void nothingIsOverwrittenUnasked() {
        try (Database live = Database.open(source)) {
            addClassWithLearner(live);
            assertThat(command("backup").status()).isZero();
            addClassWithLearner(live);
        }

        assertThat(command("backup").err()).contains("already exists");
        assertThat(command("restore").err()).hasLineCount(1).contains("already holds data", "--replace");
        assertThat(count(source, "classes")).isEqualTo(2);

        assertThat(Terminal.run("restore", backup(), "--database", source.jdbcUrl(), "--replace")
                        .status())
                .isZero();
        assertThat(count(source, "classes")).isEqualTo(1);
    }

    @Test
    void aFileThatIsNoBackupOrIsCutShortChangesNothing() throws IOException {
        try (Database live = Database.open(source)) {
            addClassWithLearner(live);
        }
        Backups.save(source, backup(), false);
        byte[] whole = Files.readAllBytes(backup());

        for (byte[] damaged : List.of(
                new byte[0],
                "Dear diary".repeat(500).getBytes(StandardCharsets.UTF_8),
                Arrays.copyOf(whole, whole.length / 2))) {
            Files.write(backup(), damaged);
            assertThatThrownBy(() -> Backups.restore(backup(), source, true))
                    .hasMessageContaining("not a Four Ghosts backup");
        }
        assertThat(count(source, "classes")).isEqualTo(1);
    }

    @Test
    void anOlderDatabaseIsBackedUpAsItIsAndMigratedOnRestoring() {
        try (Database old = Database.open(source, schema -> schema.migrateTo(MigrationVersion.fromVersion("1")))) {
            addClassWithLearner(old);
        }
        Location target = TestDatabases.fresh();

        Backups.save(source, backup(), false);
        Backups.restore(backup(), target, false);

        assertThat(count(source, "flyway_schema_history")).isLessThan(count(target, "flyway_schema_history"));
        assertThat(count(target, "learners")).isEqualTo(1);
    }

    @Test
    void aDatabaseFromANewerReleaseIsRefusedUntouched() throws IOException {
        try (Database newer = Database.open(source)) {
            newer.change(handle -> handle.execute("""
                    INSERT INTO flyway_schema_history (installed_rank, version, description, type, script, installed_by, execution_time, success)
                    VALUES (999, '999', 'future', 'SQL', 'V999__future.sql', 'test', 1, true)"""));
        }
        Path file = source.file().orElse(Files.createFile(folder.resolve("none")));
        byte[] before = Files.readAllBytes(file);

        assertThatThrownBy(() -> Database.open(source)).hasMessageContaining("newer release");
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void thereIsNothingToBackUpInAFolderThatNoServerHasUsed() {
        assertThat(Terminal.run("backup", backup(), "--data", folder.resolve("typo"))
                        .err())
                .contains("no Four Ghosts data");
        assertThat(folder).isEmptyDirectory();
    }

    private Terminal.Result command(String name) {
        return Terminal.run(name, backup(), "--database", source.jdbcUrl());
    }

    private Path backup() {
        return folder.resolve("what? a.backup");
    }

    private static void addClassWithLearner(Database database) {
        String id = RandomIds.lettersAndDigits(12);
        database.change(handle -> {
            handle.execute(
                    "INSERT INTO classes (id, name, time_zone, join_code, created_at) VALUES (?, '7B', 'UTC', ?, 0)",
                    id,
                    id);
            handle.execute(
                    "INSERT INTO learners (id, class_id, name, username, secret, created_at) VALUES (?, ?, 'Zoé', ?, 's', 0)",
                    id,
                    id,
                    id);
        });
    }

    private static int count(Location location, String table) {
        try (Database database = Database.open(location, schema -> {})) {
            return database.read(handle -> handle.select("SELECT COUNT(*) FROM " + table)
                    .mapTo(int.class)
                    .one());
        }
    }
}
