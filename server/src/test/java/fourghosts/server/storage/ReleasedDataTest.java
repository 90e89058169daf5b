package fourghosts.server.storage;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.lessons.Course;
import fourghosts.server.http.Json;
import fourghosts.server.testing.TestDatabases;
import fourghosts.server.testing.TestServer;
import fourghosts.server.testing.school.Person;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What any release stored must open whole, and replay as it did. Never change these files: add a migration. */
class ReleasedDataTest {
    /** This token is made afresh for each reply, so its encoding may change. */
    private static final String TOKEN = "replay";

    @TempDir
    Path folder;

    static List<ReleasedData> releases() throws IOException {
        try (Stream<Path> folders = Files.list(ReleasedData.ALL)) {
            return folders.map(ReleasedData::new).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsDatabaseOpens(ReleasedData release) throws IOException {
        release.unpack(ReleasedData.DATABASE, folder);
        assertRepliesAsBefore(release, Location.inFolder(folder));
    }

    /** On PostgreSQL this is also the move of a school from SQLite. */
    @Tag("storage")
    @ParameterizedTest
    @MethodSource("releases")
    void itsBackupIsRestoredAndCanBeBackedUpAgain(ReleasedData release) throws IOException {
        Location restored = TestDatabases.fresh();
        Backups.restore(release.unpack(ReleasedData.BACKUP, folder), restored, false);
        Backups.save(restored, folder.resolve("again"), false);
        Backups.restore(folder.resolve("again"), restored, true);
        assertRepliesAsBefore(release, restored);
    }

    private static void assertRepliesAsBefore(ReleasedData release, Location location) throws IOException {
        try (var server = new TestServer(Database.open(location), Course.builtIn())) {
            for (ReleasedData.Reader reader : release.readers()) {
                var person = new Person(server.url(""));
                person.signIn(reader.username(), reader.password());
                for (Map.Entry<String, String> before : reader.bodies().entrySet()) {
                    assertHolds(
                            before.getKey(), values(person.get(before.getKey()).body()), values(before.getValue()));
                }
            }
        }
    }

    private static JsonNode values(String body) throws IOException {
        return Json.MAPPER.valueToTree(Json.MAPPER
                .readerFor(JsonNode.class)
                .readValues(Json.MAPPER.createParser(body))
                .readAll());
    }

    /** A later release may add fields. */
    private static void assertHolds(String place, JsonNode now, JsonNode before) {
        if (before.isObject()) {
            before.propertyStream()
                    .filter(field -> !field.getKey().equals(TOKEN))
                    .forEach(field ->
                            assertHolds(place + "." + field.getKey(), now.path(field.getKey()), field.getValue()));
        } else if (before.isArray()) {
            assertThat(now.size()).as(place).isEqualTo(before.size());
            for (int index = 0; index < before.size(); index++) {
                assertHolds(place + "[" + index + "]", now.path(index), before.get(index));
            }
        } else {
            assertThat(now).as(place).isEqualTo(before);
        }
    }
}
