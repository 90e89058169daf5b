package fourghosts.server.testing;

import fourghosts.server.storage.Location;
import java.io.File;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** Empty databases: SQLite, unless FOURGHOSTS_TEST_DATABASE is postgresql. Tests tagged "storage" run on both. */
public final class TestDatabases {
    private TestDatabases() {}

    public static Location fresh() {
        return "postgresql".equals(System.getenv("FOURGHOSTS_TEST_DATABASE"))
                ? TestPostgres.shared().newDatabase()
                : sqlite();
    }

    public static Location sqlite() {
        return Location.inFolder(scratchFolder());
    }

    static Path scratchFolder() {
        File folder = org.assertj.core.util.Files.newTemporaryFolder();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder)));
        return folder.toPath();
    }
}
