package fourghosts.server.storage;

import java.util.Optional;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** The version of a database's tables. Flyway's lock lets servers that start together migrate in turn. */
final class Schema {
    private final FluentConfiguration flyway;

    Schema(DataSource source, Dialect dialect) {
        flyway = Flyway.configure().dataSource(source).placeholders(dialect.placeholders());
    }

    /** Empty for a database that has no tables of ours. Refuses one from a newer release. */
    Optional<MigrationVersion> version() {
        MigrationInfo current = flyway.load().info().current();
        if (current != null
                && (current.getState() == MigrationState.FUTURE_SUCCESS
                        || current.getState() == MigrationState.FUTURE_FAILED)) {
            throw new StorageException(
                    "This data comes from a newer release of Four Ghosts, and was left untouched. Open it with that release.");
        }
        return Optional.ofNullable(current).map(MigrationInfo::getVersion);
    }

    void migrateTo(MigrationVersion target) {
        if (version().filter(target::equals).isEmpty()) {
            flyway.target(target).load().migrate();
        }
    }
}
